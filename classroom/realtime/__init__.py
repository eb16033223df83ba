"""How messages travel between browsers and the server, and the server's background tasks."""
