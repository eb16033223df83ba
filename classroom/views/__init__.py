"""The pages. Whatever changes on them afterwards comes from `classroom.screens`."""
