"""The views of a class's kingdom, and of a child's badges."""

from collections.abc import Iterable

from django.utils.translation import gettext

from classroom.commands.preferences import sole_child
from classroom.models import Status
from classroom.screens import view_types as view
from classroom.store.snapshot import DeviceSnapshot, SessionSnapshot
from game.chapters import CHAPTERS, following
from game.lesson.kingdom import Building, one_for_each_chapter, rank


def kingdom(earned: Iterable[Building], today: str) -> view.Kingdom:
    """Return the kingdom that has these lessons' buildings, given oldest first."""
    buildings = one_for_each_chapter(earned)
    built = {today, *(building.chapter for building in buildings)}
    number, name = rank(len(buildings))
    return {
        "buildings": [_building(building) for building in buildings],
        "spots": sorted(map(_spot, CHAPTERS), key=lambda spot: spot["y"]),
        "today": today,
        "next": None if built == CHAPTERS.keys() else following(today, built),
        "rank": {"number": number, "name": gettext(name)},
    }


def _spot(key: str) -> view.KingdomSpot:
    spot = CHAPTERS[key].spot
    return {"chapter": key, "x": spot.x, "y": spot.y, "scale": spot.scale, "is_on_water": spot.is_on_water}


def _building(building: Building) -> view.Building:
    return {
        "chapter": building.chapter,
        "name": gettext(CHAPTERS[building.chapter].building),
        "choice": building.choice,
        "stones": building.stones,
        "flags": building.flags,
        "flowers": building.flowers,
        "lights": building.lights,
    }


def on_screen(snapshot: SessionSnapshot) -> view.Kingdom | None:
    """Return the kingdom for the screen that all see, before and after a lesson with a chapter."""
    today = snapshot.session.chapter
    is_shown = today and snapshot.status in (Status.LOBBY, Status.ENDED)
    return kingdom(snapshot.buildings.values(), today) if is_shown else None


def badges(snapshot: SessionSnapshot, device: DeviceSnapshot) -> list[str]:
    """List a tablet's badges. A shared one has only today's, or it would show who missed a lesson."""
    if device.has_control or not device.seats:
        return []
    child = sole_child(snapshot, device)
    earned = set(child.badges if child else ())
    if snapshot.session.pk in snapshot.buildings:
        earned.add(snapshot.session.chapter)
    return [key for key in CHAPTERS if key in earned]
