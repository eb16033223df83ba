"""The Django views. A live page's later updates come from `classroom.screens`."""
