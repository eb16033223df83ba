"""An echo server, the bench's baseline ("floor"): the same uvicorn with no Django, no rules and no disk."""

from typing import Any

import django

from rycerze_site import serving


async def application(scope: Any, receive: Any, send: Any) -> None:
    while True:
        match message := await receive():
            case {"type": "lifespan.startup" | "lifespan.shutdown" as step}:
                await send({"type": f"{step}.complete"})
            case {"type": "websocket.connect"}:
                await send({"type": "websocket.accept"})
            case {"type": "websocket.receive"}:
                await send({"type": "websocket.send", "text": message["text"]})
            case _:
                return


if __name__ == "__main__":
    django.setup()
    with serving.listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        serving.serve(listener, lambda: print(url, flush=True), f"{__spec__.name}:application")
