"""The WebSocket routes."""

from typing import Any

from django.urls import path

from classroom.access import Visitor
from classroom.realtime.consumers import ProbeConsumer, ScreenConsumer

CONSUMERS: dict[str, Any] = {
    "play/<int:pk>/socket/": ScreenConsumer.as_asgi(opener=Visitor.tablet),
    "board/<int:pk>/socket/": ScreenConsumer.as_asgi(opener=Visitor.board),
    "sessions/<int:pk>/socket/": ScreenConsumer.as_asgi(opener=Visitor.dashboard),
    "test/socket/": ProbeConsumer.as_asgi(),
    "<path:anything>": ScreenConsumer.as_asgi(opener=Visitor.nothing),
}
sockets = [path(route, consumer) for route, consumer in CONSUMERS.items()]
