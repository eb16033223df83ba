"""Reading the files that teachers bring."""
