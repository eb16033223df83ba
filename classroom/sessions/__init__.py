"""Preparing a session: its plan, its tables, its join code and the address for tablets."""
