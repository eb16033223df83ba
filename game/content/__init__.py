"""Data files only: the exercises, and tables that the simulator generates."""
