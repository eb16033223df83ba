"""Every route, tried as every kind of visitor. A new route must be added to `ROUTES`."""

import asyncio
import re

from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from classroom.models import Pupil, SchoolClass, Teacher
from classroom.models.teachers import AccountLink
from classroom.realtime import batcher, routing

VISITORS = ("stranger", "pupil", "other pupil", "screen", "phone", "other teacher", "owner")
ANYONE = set(VISITORS)
TEACHERS = {"owner", "other teacher"}
OWNER = {"owner"}  # The owner is also the first teacher.
WATCHERS = {"owner", "screen"}
STEERERS = {"owner", "phone"}
PUPIL = {"pupil"}
NOBODY = set()  # For links that need a secret, which no visitor has.

# The route, what its id stands for, and who gets in.
ROUTES = {
    "": ("", ANYONE),
    "healthz": ("", ANYONE),
    "language/setlang/": ("", ANYONE),
    "join/": ("", ANYONE),
    "closed/": ("", ANYONE),
    "break/": ("", ANYONE),
    "test/": ("", ANYONE),
    "test/socket/": ("", ANYONE),
    "guide/": ("", ANYONE),
    "stored/": ("", ANYONE),
    "chapters/": ("", ANYONE),
    "chapters/<slug:key>/": ("", ANYONE),
    "topics/": ("", ANYONE),
    "topics/<slug:key>/": ("", ANYONE),
    "login/": ("", ANYONE),
    "logout/": ("", ANYONE),
    "<path:anything>": ("", NOBODY),
    "control/<slug:token>/": ("", NOBODY),
    "watch/<slug:token>/": ("", NOBODY),
    "pair/<slug:token>/": ("", NOBODY),
    "demo/<slug:token>/": ("", NOBODY),
    "set-up/": ("", NOBODY),
    "set-up/<slug:token>/": ("", NOBODY),
    "account/": ("", NOBODY),
    "account/<slug:token>/": ("", NOBODY),
    "play/<int:pk>/": ("session", PUPIL),
    "play/<int:pk>/poll/": ("session", PUPIL),
    "play/<int:pk>/socket/": ("session", PUPIL),
    "board/<int:pk>/": ("session", WATCHERS),
    "board/<int:pk>/poll/": ("session", WATCHERS),
    "board/<int:pk>/socket/": ("session", WATCHERS),
    "board/<int:pk>/next/": ("session", WATCHERS),
    "board/<int:pk>/qr.svg": ("session", WATCHERS),
    "sessions/<int:pk>/": ("session", STEERERS),
    "sessions/<int:pk>/poll/": ("session", STEERERS),
    "sessions/<int:pk>/socket/": ("session", STEERERS),
    "sessions/<int:pk>/networks/": ("session", STEERERS),
    "sessions/<int:pk>/pairing.svg": ("session", OWNER),
    "sessions/<int:pk>/summary/": ("session", OWNER),
    "sessions/<int:pk>/hardest/": ("session", OWNER),
    "sessions/<int:pk>/continue/": ("session", OWNER),
    "sessions/<int:pk>/diplomas/": ("session", OWNER),
    "sessions/<int:pk>/export.csv": ("session", OWNER),
    "sessions/<int:pk>/save-as-class/": ("listless session", OWNER),
    "sessions/<int:pk>/delete/": ("session", OWNER),
    "sessions/<int:pk>/pupils/<int:pupil>/": ("session", STEERERS),
    "pupils/<int:pk>/delete/": ("pupil", OWNER),
    "sessions/": ("", TEACHERS),
    "sessions/new/": ("", TEACHERS),
    "sessions/new/plan/": ("", TEACHERS),
    "questions/": ("", TEACHERS),
    "questions/new/": ("", TEACHERS),
    "questions/read/": ("", TEACHERS),
    "questions/<int:pk>/": ("set", OWNER),
    "questions/<int:pk>/export.xlsx": ("set", OWNER),
    "questions/<int:pk>/delete/": ("set", OWNER),
    "classes/new/": ("", TEACHERS),
    "classes/read/": ("", TEACHERS),
    "classes/<int:pk>/": ("class", OWNER),
    "classes/<int:pk>/add/": ("class", OWNER),
    "classes/<int:pk>/rename/": ("class", OWNER),
    "classes/<int:pk>/delete/": ("class", OWNER),
    "classes/<int:pk>/play/": ("class", OWNER),
    "classes/<int:pk>/again/": ("class", OWNER),
    "classes/<int:pk>/steps/<slug:key>/": ("class", OWNER),
    "classes/<int:pk>/term/": ("class", OWNER),
    "classes/<int:pk>/parents/": ("class", OWNER),
    "listed/<int:pk>/": ("listed", OWNER),
    "listed/<int:pk>/delete/": ("listed", OWNER),
    "sessions/<int:pk>/whiteboard/": ("session", OWNER),
    "teachers/": ("", OWNER),
    "teachers/<int:pk>/reset/": ("colleague", OWNER),
    "teachers/<int:pk>/delete/": ("colleague", OWNER),
    "teachers/link/": ("", OWNER),
    "teachers/date/": ("", OWNER),
    "backup/": ("", OWNER),
    "invitations/new/": ("", OWNER),
    "invitations/<int:pk>/withdraw/": ("invitation", OWNER),
}
SOCKETS = set(routing.CONSUMERS)
CHILD = "Kunegunda"


def page_routes(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from page_routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


def test_the_table_has_every_route_and_no_other():
    assert set(ROUTES) == {*page_routes(get_resolver().url_patterns), *SOCKETS}


class School:
    def __init__(self, lesson, owner, outsider):
        Teacher.objects.filter(pk=owner.teacher.pk).update(is_first=True)
        school_class = SchoolClass.objects.create(teacher=owner.teacher, name="1a")
        listed = school_class.pupils.create(name=CHILD)
        room, other = lesson(school_class=school_class.pk), lesson()
        [pupil], phone = room.start(CHILD), Client()
        phone.post(f"/pair/{room.session.pairing_token}/")
        clients = (
            Client(),
            pupil.client,
            other.join("Ola").client,
            room.board().client,
            phone,
            outsider,
            owner,
        )
        self.cookies = {name: client.cookies for name, client in zip(VISITORS, clients, strict=True)}
        self.ids = {
            "session": room.pk,
            "listless session": other.pk,
            "pupil": Pupil.objects.get(name=CHILD).pk,
            "class": school_class.pk,
            "listed": listed.pk,
            "set": owner.teacher.question_sets.create(name="Birds").pk,
            "colleague": outsider.teacher.pk,
            "invitation": AccountLink.objects.create(fingerprint="x", expires_at=timezone.now()).pk,
        }
        session, self.stored = room.session, everything()
        self.secrets = {
            session.pairing_token: set(),
            session.phone_token: set(),
            session.board_token: STEERERS,
            session.control_token: STEERERS,
            CHILD: WATCHERS | STEERERS | PUPIL,
        }

    def path(self, route):
        values = {
            "pk": self.ids.get(ROUTES[route][0]),
            "pupil": self.ids["pupil"],
            "language": "pl",
            "key": "dragon" if route.startswith("chapters/") else "bonds",
            "token": "guess",
            "anything": "nowhere",
        }
        return "/" + re.sub(r"<\w+:(\w+)>", lambda part: str(values[part[1]]), route)

    def request(self, visitor, path):
        """Try a GET and a POST, and yield the body of each that is let in. Roll back what they change."""
        for method in ("GET", "POST"):
            client = Client()
            client.cookies.update(self.cookies[visitor])
            with transaction.atomic():
                response = client.generic(method, path, '{"do": "ping"}' * (method == "POST"))
                is_turned_away = response.status_code in (403, 404, 405, 410) or (
                    response.status_code == 302 and response.url.startswith(("/login/", "/join/"))
                )
                assert response.status_code < 500
                assert not is_turned_away or everything() == self.stored
                transaction.set_rollback(True)
            if not is_turned_away:
                yield response.content.decode(errors="replace")

    async def connect(self, visitor, path):
        cookies = "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies[visitor].items())
        scope = {
            "type": "websocket",
            "path": path,
            "query_string": b"",
            "headers": [(b"cookie", cookies.encode())],
        }
        socket = ApplicationCommunicator(AuthMiddlewareStack(URLRouter(routing.sockets)), scope)
        batcher._waiting = asyncio.Queue()  # A queue belongs to one event loop.
        carrying = asyncio.create_task(batcher.run())
        await socket.send_input({"type": "websocket.connect"})
        assert (await socket.receive_output(30))["type"] == "websocket.accept"
        first = await socket.receive_output(30)
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(30)
        carrying.cancel()
        return [first["text"]] if "text" in first else []


def everything():
    return [
        list(model.objects.order_by("pk").values()) for model in apps.get_app_config("classroom").get_models()
    ]


def test_each_route_lets_in_whom_it_should_and_tells_them_no_more(lesson, owner, outsider, monkeypatch):
    # Closing the connection would end the test's transaction.
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)
    school = School(lesson, owner, outsider)
    admitted, leaks = {route: set() for route in ROUTES}, []
    for route in ROUTES:
        for visitor in VISITORS:
            attempt = async_to_sync(school.connect) if route in SOCKETS else school.request
            for told in attempt(visitor, school.path(route)):
                admitted[route].add(visitor)
                leaks += [
                    (route, visitor)
                    for secret, may in school.secrets.items()
                    if secret in told and visitor not in may
                ]
    assert admitted == {route: who for route, (_, who) in ROUTES.items()}
    assert leaks == []
