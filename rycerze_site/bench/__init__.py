"""`rycerze bench`: classes of bots on real sockets, against a server in another process."""
