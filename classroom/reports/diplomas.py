"""A diploma names a child for something true that they did, as the ceremony does."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.labels import PLACES
from classroom.reports.summary import Row
from game.lesson.ceremony import Deed, Honour


@dataclass(frozen=True)
class Praise:
    sign: str
    virtue: str
    deed: str


@dataclass(frozen=True)
class Diploma:
    row: Row
    praise: Praise

    @property
    def is_crowned(self) -> bool:
        return self.row.had_closing or self.row.knight is not None


def diplomas_for(children: list[Row]) -> list[Diploma]:
    """In the language that is active, and in the order of joining, which ranks nobody."""
    return [Diploma(row, praise_for(row.honour)) for row in sorted(children, key=lambda row: row.pawn.pk)]


def praise_for(honour: Honour) -> Praise:
    n = honour.count
    sign, virtue, deed = {
        Deed.GAVE_LIFTS: (
            "carriage",
            _("For a helping hand"),
            ngettext("%(count)s lift for a friend", "%(count)s lifts for friends", n),
        ),
        Deed.WENT_ON_QUESTS: ("helmet", _("For courage"), ngettext("%(count)s quest", "%(count)s quests", n)),
        Deed.KEPT_RETURNING: (
            "again",
            _("For never giving up"),
            ngettext("%(place)s: %(count)s visit", "%(place)s: %(count)s visits", n),
        ),
        Deed.EXERCISED: (
            "star",
            _("For hard work"),
            ngettext("%(count)s exercise", "%(count)s exercises", n),
        ),
        Deed.EXPLORED: (
            "door",
            _("For curiosity"),
            ngettext("%(count)s place explored", "%(count)s places explored", n),
        ),
        Deed.MOVED: (
            "heart",
            _("For great energy"),
            ngettext("%(count)s minute on the move", "%(count)s minutes on the move", n),
        ),
        Deed.WALKED: (
            "footsteps",
            _("For a long journey"),
            ngettext("%(count)s step through the valley", "%(count)s steps through the valley", n),
        ),
        Deed.JOINED: ("helmet", _("For playing with us"), _("One of our company")),
    }[honour.kind]
    return Praise(sign, virtue, deed % {"count": n, "place": PLACES.get(honour.place or "")})
