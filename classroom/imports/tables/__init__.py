"""Reads text, CSV and XLSX into rows of cells."""
