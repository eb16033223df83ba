"""Reads the files that teachers upload: `tables` gives rows, which `rosters` and `questions` interpret."""
