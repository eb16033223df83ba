"""One-time links with which teachers get an account or a new password."""
