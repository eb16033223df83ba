"""Shortcuts that set up a class, and a lesson that has something to report."""

from classroom.models import SchoolClass
from game.phases import Exercising


def add_class(client, *names, name="2b"):
    assert client.post("/classes/new/", {"name": name, "names": names}).status_code == 302
    return SchoolClass.objects.latest("pk")


def listed(school_class):
    return [pupil.name for pupil in school_class.pupils.all()]


def exercise(room, pawn, tablet, verb="done", key="squats"):
    """Give a pawn a counted exercise and answer it. The default, squats, lasts ten seconds."""
    room.arrange(pawn, at="coal_mine", phase=Exercising(key, "coal", count_ends=0, counted=True))
    assert "refused" not in tablet.tap(verb)


def finish(room):
    room.teacher.order("close")
    room.sit_out_stage()
