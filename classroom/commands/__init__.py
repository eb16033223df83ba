"""The only writers. Sockets, pages and the ticker all come through here, inside `writing`."""
