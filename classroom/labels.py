"""The translated names of the game's things. Templates, views and scripts in the browser all use these."""

from dataclasses import dataclass

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from game import board, items
from game.lesson.ceremony import Deed, Honour
from game.presets import Preset
from game.riddles.topic import Reading, Topic
from game.rules import Ending

DAMAGED_BACKUP = _("has damaged entries")  # In the name of its file.
PRESETS = {
    Preset.CLASS.value: _("Whole class"),
    Preset.TEAMS.value: _("Teams"),
    Preset.TABLES.value: _("Tables"),
    Preset.WHITEBOARD.value: _("Whiteboard"),
}

ENDINGS = {
    Ending.FIRST.value: _("with the first knight"),
    Ending.ORDER.value: _("when one player is left"),
    Ending.ALL.value: _("when all are knights"),
}

PLACES = {
    board.CASTLE: _("Castle"),
    board.INN: _("Inn"),
    board.FORGE: _("Forge"),
    board.GOLD_MINE: _("Gold mine"),
    board.COAL_MINE: _("Coal mine"),
    board.VILLAGE: _("Village"),
    board.MARKET: _("Market"),
}

ITEMS = {
    items.ARMOUR: _("Armour"),
    items.SWORD: _("Sword"),
    items.HORSE: _("Horse"),
    items.SQUIRE: _("Squire"),
    items.TRAINING: _("Training"),
    items.CREST: _("Crest"),
    items.MISSION: _("Mission"),
    items.PERMIT: _("Permit"),
    items.GOLD: _("Gold"),
    items.COAL: _("Coal"),
    items.FOOD: _("Food"),
    items.POINTS: _("Training points"),
}

READING = {
    Reading.NONE: _("no reading"),
    Reading.DIGITS: _("needs digits"),
    Reading.A_LITTLE: _("needs a little reading"),
    Reading.YES: _("needs reading"),
}


def ages_of(topic: Topic) -> str:
    return gettext("ages %(least)d–%(most)d") % {"least": topic.ages[0], "most": topic.ages[-1]}


# Where a journey led. Polish and Ukrainian decline the name, so each has its own text.
DESTINATIONS = {
    board.CASTLE: _("to the castle"),
    board.INN: _("to the inn"),
    board.FORGE: _("to the forge"),
    board.GOLD_MINE: _("to the gold mine"),
    board.COAL_MINE: _("to the coal mine"),
    board.VILLAGE: _("to the village"),
    board.MARKET: _("to the market"),
}


@dataclass(frozen=True)
class Praise:
    """An honour in words, for the ceremony and the diploma. `sign` names its picture."""

    sign: str
    deed: str


def praise_for(honour: Honour) -> Praise:
    """Return an honour's picture and words, in the active language.

    None has a verb in the past tense, which in Polish and Ukrainian would tell a girl from a boy.
    """
    n = honour.count
    sign, deed = {
        Deed.GAVE_LIFTS: (
            "carriage",
            ngettext(
                "For a kind heart, and helping a friend %(count)s time",
                "For a kind heart, and helping friends %(count)s times",
                n,
            ),
        ),
        Deed.WENT_ON_QUESTS: (
            "helmet",
            ngettext("For courage on %(count)s quest", "For courage on %(count)s quests", n),
        ),
        Deed.KEPT_RETURNING: (
            "again",
            ngettext(
                "For never giving up, on %(count)s journey %(to_place)s",
                "For never giving up, on %(count)s journeys %(to_place)s",
                n,
            ),
        ),
        Deed.EXERCISED: (
            "star",
            ngettext("For working hard at %(count)s exercise", "For working hard at %(count)s exercises", n),
        ),
        Deed.EXPLORED: (
            "door",
            ngettext(
                "For curiosity, and discovering %(count)s place",
                "For curiosity, and discovering %(count)s places",
                n,
            ),
        ),
        Deed.MOVED: (
            "heart",
            ngettext(
                "For great energy, and %(count)s minute on the move",
                "For great energy, and %(count)s minutes on the move",
                n,
            ),
        ),
        Deed.WALKED: (
            "footsteps",
            ngettext("For a brave journey of %(count)s step", "For a brave journey of %(count)s steps", n),
        ),
        Deed.JOINED: ("together", gettext("For sharing the adventure with us")),
    }[honour.kind]
    return Praise(sign, deed % {"count": n, "to_place": DESTINATIONS.get(honour.place or "")})
