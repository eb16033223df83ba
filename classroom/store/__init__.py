"""How a session is read, cached, locked and written."""
