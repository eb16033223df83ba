"""Shortcuts that set up a class and a lesson that has something to report, and fetch its reports."""

import csv
import io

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


def report(room, page="summary/"):
    return room.client.get(f"/sessions/{room.pk}/{page}")


def exported(room):
    text = report(room, "export.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text), delimiter=";"))
