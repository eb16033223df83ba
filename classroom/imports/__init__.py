"""Reads the files that teachers upload: `tables` turns them into rows, and `rosters` finds the names."""
