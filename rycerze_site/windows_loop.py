"""An event loop for Windows that keeps listening when accepting a connection fails.

Asyncio's default closes the listening socket for good when one client drops out while it is being accepted
(a known CPython bug), as tablets on bad Wi-Fi do. Its other loop there stops at 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

if sys.platform == "win32":

    class Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_with_retry(listener))

        async def _accept_with_retry(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:  # The server is stopping.
                        raise
                    await asyncio.sleep(0.01)

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(Proactor())
