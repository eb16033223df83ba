"""Who is playing: teachers, sessions, seats, sockets and reports."""
