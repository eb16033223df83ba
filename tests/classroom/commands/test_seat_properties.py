"""Whatever children and their teacher do, in any order and on any tablet, each seat stays its child's."""

from collections import Counter
from random import Random

import pytest
from django.core.cache import cache
from django.http import Http404
from django.test import Client

from classroom.models import Pupil
from classroom.realtime import limits
from classroom.store.reading import read_snapshot, remember
from tests.classroom.desk import add_class, listed
from tests.classroom.lesson import Remote, visitor

LISTED, GUESTS = ("Ola", "Kuba", "Дар'я"), ("Nina", "Staś")
STEPS, TABLETS = 70, 4


def same(name):
    return name.casefold().replace("’", "'")


def names_on(*seats):
    """List the children whom these seats stand for: a team's members, or else the pawn's own name."""
    return [name for seat in seats for name in seat["members"] or [seat["name"]]]


class Classroom:
    """A session driven at random, beside a model of what its people believe.

    Each step acts through pages and screens. `claims` has the names that each tablet's users have given, and
    `owners` the children whom each pawn has stood for since the teacher last changed that.
    """

    def __init__(self, room, random):
        self.room, self.random, self.done = room, random, Counter()
        self.tablets = [Client() for _ in range(TABLETS)]
        self.claims = {tablet: set() for tablet in self.tablets}
        self.owners = {}
        self.has_teams = room.session.has_teams

    def children(self):
        remember(read_snapshot(self.room.pk))  # As a server does at each commit, which keeps this test quick.
        return {child["name"]: child for child in self.room.teacher.view["children"]}

    def screen(self, tablet):
        try:
            return Remote(visitor(tablet).tablet(self.room.pk), tablet)
        except Http404:
            return None

    def order(self, screen, name, /, **about):
        refusal = screen.refusal(name, **about)
        assert refusal not in ("failed", "malformed"), name
        self.done[name] += refusal is None
        return refusal is None

    def any_tile(self):
        view = self.room.teacher.view
        return self.random.choice(view["pawns"] + view["removed"] or [{"id": 0, "name": "", "members": []}])

    # Each step returns the names that it is allowed to make vanish.

    def join(self):
        tablet, name = self.random.choice(self.tablets), self.random.choice(LISTED + GUESTS)
        typed = self.random.choice([name, name.upper(), name.replace("'", "’")])
        if self.room.try_to_join(typed, tablet).status_code != 302:
            return
        self.done["join"] += 1
        view = self.screen(tablet).view
        shown = names_on(view["claim"]["seat"]) if view["claim"] else names_on(*view["seats"])
        assert same(name) in map(same, shown), "a child who gave their name is shown another's seat"
        self.claims[tablet] = {same(name), *(self.claims[tablet] if view["seats"] else ())}
        if self.random.random() < 0.7:
            self.claim(tablet)

    def share(self):
        tablet, name = self.random.choice(self.tablets), self.random.choice(LISTED + GUESTS)
        if (screen := self.screen(tablet)) and self.order(screen, "add_player", name=name):
            self.claims[tablet].add(same(name))

    def claim(self, tablet=None):
        screen = self.screen(tablet or self.random.choice(self.tablets))
        if screen and (claim := screen.view["claim"]):
            self.order(screen, "claim", pawn=claim["seat"]["id"])

    def not_me(self):
        if screen := self.screen(self.random.choice(self.tablets)):
            own = set(names_on(*screen.view["seats"]))
            if self.order(screen, "not_me"):
                self.forget_lost_pawns()
                return {name for name in own if name not in listed(self.room.session.school_class)}
        return None

    def heartbeats(self):
        cache.clear()
        for screen in filter(None, map(self.screen, self.random.sample(self.tablets, 3))):
            screen.send("ping")

    def answer_claim(self):
        for tile in self.room.teacher.view["pawns"] + self.room.teacher.view["removed"]:
            if "allow_claim" in tile["orders"]:
                self.order(
                    self.room.teacher, self.random.choice(["allow_claim", "refuse_claim"]), pawn=tile["id"]
                )

    def rename(self):
        tile, name = self.any_tile(), self.random.choice(LISTED + GUESTS)
        in_play = {each["name"] for each in self.room.teacher.view["pawns"]}
        other = self.children().get(name, {}).get("pawn")
        if not self.order(self.room.teacher, "rename", pawn=tile["id"], name=name):
            return None
        earlier = self.owners.pop(tile["id"], None)
        self.owners.pop(other, None)
        self.trust_the_teacher()
        if earlier and name in in_play:
            assert self.children()[earlier]["pawn"] == other, "two children did not swap"
            return None
        return {tile["name"]} - set(listed(self.room.session.school_class))

    def remove(self):
        tile = self.any_tile()
        is_lobby = self.room.session.status == "lobby"
        if self.order(
            self.room.teacher,
            "let_back" if "let_back" in tile.get("orders", ()) else "remove",
            pawn=tile["id"],
        ):
            return {tile["name"]} - set(listed(self.room.session.school_class)) if is_lobby else None
        return None

    def tick_absence(self):
        if children := list(self.children().values()):
            child = self.random.choice(children)
            self.order(self.room.teacher, "present" if child["is_absent"] else "absent", pupil=child["id"])
            self.trust_the_teacher()

    def deal(self):
        if self.order(self.room.teacher, "deal_teams"):
            self.trust_the_teacher()
            assert all(child["pawn"] or child["is_absent"] for child in self.children().values())

    def move_on(self):
        orders = {"lobby": ["start"], "playing": ["pause", "stop"], "paused": ["resume", "resume", "stop"]}
        order = self.random.choice(orders[self.room.session.status])
        if self.order(self.room.teacher, order) and order == "stop":
            self.room.client.post(f"/sessions/{self.room.pk}/continue/")

    def lock(self):
        self.order(
            self.room.teacher,
            "unlock" if self.room.session.is_locked or self.random.random() < 0.6 else "lock",
        )

    def delete(self):
        if self.random.random() < 0.5 or not (before := self.children()):
            return None
        name, class_list = self.random.choice(sorted(before)), listed(self.room.session.school_class)
        elsewhere = list(Pupil.objects.exclude(session=self.room.pk).values())
        self.room.client.post(f"/pupils/{before[name]['id']}/delete/")
        self.owners.pop(before.pop(name)["pawn"], None)
        assert self.children() == before
        assert listed(self.room.session.school_class) == [other for other in class_list if other != name]
        assert list(Pupil.objects.exclude(session=self.room.pk).values()) == elsewhere
        self.done["delete"] += 1
        self.trust_the_teacher()
        return {name}

    def trust_the_teacher(self):
        """Accept whatever each tablet now holds, since the teacher has just changed who is behind a pawn."""
        for tablet in self.tablets:
            if screen := self.screen(tablet):
                view = screen.view
                seats = [*view["seats"], *([view["claim"]["seat"]] if view["claim"] else [])]
                self.claims[tablet] |= set(map(same, names_on(*seats)))

    def forget_lost_pawns(self):
        kept = {child["pawn"] for child in self.children().values()}
        self.owners = {pawn: name for pawn, name in self.owners.items() if pawn in kept}

    def check(self, before, may_vanish):
        children, view = self.children(), self.room.teacher.view
        assert set(before) - set(children) <= may_vanish, "a named child vanished"
        assert len({same(name) for name in children}) == len(view["children"]), "a child is there twice"
        seated = [name for name in names_on(*view["pawns"]) if name in children]
        assert len(seated) == len(set(seated)), "a child has two seats"
        if not self.has_teams:
            for name, child in children.items():
                if child["pawn"]:
                    assert self.owners.setdefault(child["pawn"], name) == name, "a pawn has changed its child"
        held = []
        for tablet in self.tablets:
            for seat in screen.view["seats"] if (screen := self.screen(tablet)) else []:
                held.append(seat["id"])
                names = {same(name) for name in names_on(seat) if name in children}
                assert not names or names & self.claims[tablet], "a tablet has another child's pawn"
        assert len(held) == len(set(held)), "a pawn is on two tablets"

    def run(self):
        steps = [
            *[self.join] * 6,
            *[self.move_on, self.heartbeats, self.answer_claim] * 2,
            *(self.share, self.claim, self.not_me, self.remove, self.tick_absence, self.lock, self.delete),
            self.deal if self.has_teams else self.rename,
        ]
        for _ in range(STEPS):
            limits.allowance.cache_clear()
            before = self.children()
            self.check(before, self.random.choice(steps)() or set())


@pytest.mark.parametrize("preset", ["class", "tables", "teams"])
def test_each_seat_stays_its_childs(lesson, owner, preset):
    done = Counter()
    for seed in range(3):
        school_class = add_class(owner, *LISTED, name=f"class {seed}")
        classroom = Classroom(
            lesson(preset=preset, minutes="", school_class=school_class.pk), Random(f"{preset} {seed}")
        )
        classroom.run()
        done += classroom.done
    tried = {
        "join",
        "claim",
        "remove",
        "pause",
        "stop",
        "delete",
        "deal_teams" if preset == "teams" else "rename",
    }
    assert tried - set(+done) == set()
