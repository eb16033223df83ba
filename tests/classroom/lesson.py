"""A session driven through its pages and screens, with no server in between."""

import json
from dataclasses import replace
from itertools import count

from django.test import Client

from classroom.access import Visitor
from classroom.commands import playing
from classroom.models import Session
from classroom.realtime.dispatch import Request, answer_all
from classroom.store import reading
from game import storage
from game.items import KIT, Bag
from tests.support.clients import CHOICES

ALMOST_A_KNIGHT = Bag(dict.fromkeys(KIT, 1)) + Bag(training=-1, points=10)  # One tap on "train" is left.
KEYS = (f"key-{number}" for number in count())


def visitor(client):
    teacher = getattr(client, "teacher", None)
    return Visitor(teacher and teacher.pk, {name: cookie.value for name, cookie in client.cookies.items()})


class Remote:
    """A stand-in for a browser: it reads a screen's view and sends it messages."""

    def __init__(self, screen, client=None):
        self.screen, self.client = screen, client

    @property
    def view(self):
        return json.loads(json.dumps(self.screen.show(reading.read_snapshot(self.screen.session))))

    def say(self, text):
        return answer_all([Request(self.screen, text)])[0]

    @property
    def is_gone(self):
        return self.send("ping").get("refused") == "gone"

    def send(self, do, **fields):
        return self.say(json.dumps({"do": do, **fields}))

    def refusal(self, do, **fields):
        """Send a command, and return its refusal code or None."""
        return self.send(do, **{"key": next(KEYS)} | fields).get("refused")

    def order(self, do, **fields):
        assert self.refusal(do, **fields) is None

    def tap(self, do, **fields):
        return self.send(do, prompt=self.view["prompt"]["id"], **fields)

    @property
    def pawn(self):
        return self.view["seats"][0]["id"]

    @property
    def names(self):
        return [seat["name"] for seat in self.view["seats"]]

    def claim(self):
        """Tap the shield that is offered."""
        self.order("claim", pawn=self.view["claim"]["seat"]["id"])
        return self


class Lesson:
    def __init__(self, client, clock, **choices):
        client.post("/sessions/new/", CHOICES | choices)
        self.pk = Session.objects.latest("pk").pk
        self.client, self.clock = client, clock
        self.teacher = Remote(visitor(client).dashboard(self.pk))
        self.teacher.screen.set_language("en")

    @property
    def session(self):
        return Session.objects.get(pk=self.pk)

    def try_to_join(self, name="", client=None, code=None):
        client = client or Client()
        page = client.post("/join/", {"code": code or self.session.code, "name": name})
        return client.get(page.url) if page.get("Location", "").startswith("/join/") else page

    def join(self, name="", client=None):
        client = client or Client()
        assert self.try_to_join(name, client).url == f"/play/{self.pk}/"
        return Remote(visitor(client).tablet(self.pk), client)

    def tap_name(self, name, client=None):
        """Join by tapping a name on the class's list."""
        client, code = client or Client(), self.session.code
        [pupil] = [
            each for each in Client().get(f"/join/?code={code}").context["listed"] if each.name == name
        ]
        assert client.post("/join/", {"code": code, "pupil": pupil.pk}).url == f"/play/{self.pk}/"
        return Remote(visitor(client).tablet(self.pk), client)

    def child(self, name):
        """Return a child's entry in the dashboard's register."""
        [child] = [each for each in self.teacher.view["children"] if each["name"] == name]
        return child

    def teams(self):
        return sorted(sorted(tile["members"]) for tile in self.teacher.view["pawns"])

    def board(self):
        client = Client()
        client.get(f"/watch/{self.session.board_token}/")
        return Remote(visitor(client).board(self.pk), client)

    def control(self):
        client = Client()
        client.get(f"/control/{self.session.control_token}/")
        return Remote(visitor(client).tablet(self.pk), client)

    def start(self, *names):
        tablets = [self.join(name) for name in names]
        self.teacher.order("start")
        return tablets

    def wait(self, seconds):
        while seconds > 0:
            self.clock.advance(min(seconds, 5))
            playing.tick(self.pk)
            seconds -= 5

    def sit_out_stage(self):
        self.wait(self.state().stage.ends - self.session.now() + 0.01)

    def wait_for_stage(self, kind):
        while (state := self.state()).stage.kind != kind:
            assert not state.over
            assert self.session.status == "playing", f"no {kind} can come"
            self.wait(5)

    def state(self, table=1):
        return self.session.games.get(table=table).state

    def arrange(self, pawn, table=1, **changes):
        """Change a pawn in the stored game, and have the session read anew."""
        state = self.state(table)
        pawns = (*state.pawns[:pawn], replace(state.pawns[pawn], **changes), *state.pawns[pawn + 1 :])
        self.session.games.filter(table=table).update(
            stored_state=storage.dump_state(replace(state, pawns=pawns))
        )
        reading._cache.cache_clear()

    def stored(self):
        """Return the session's version and rows, which a refused command must leave unchanged."""
        session = self.session
        return session.version, *(list(rows.values()) for rows in (session.games, session.pawns, session.log))

    def tables(self):
        tables = {}
        for pawn in self.teacher.view["pawns"]:
            tables.setdefault(pawn["table"], []).append(pawn["name"])
        return [tables[number] for number in sorted(tables)]
