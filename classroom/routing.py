from typing import Any

from django.urls import path

from classroom.access import Visitor
from classroom.consumers import ScreenConsumer


def _socket(route: str, opener: Any) -> Any:
    consumer: Any = ScreenConsumer.as_asgi(opener=opener)
    return path(route, consumer)


sockets = [
    _socket("play/<int:pk>/socket/", Visitor.tablet),
    _socket("board/<int:pk>/socket/", Visitor.board),
    _socket("sessions/<int:pk>/socket/", Visitor.dashboard),
    _socket("<path:anything>", Visitor.nothing),
]
