"""Every change to a session, and to the class lists. Sockets, pages and the ticker all call these."""
