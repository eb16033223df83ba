"""The translated names of the game's things. Templates, views and scripts in the browser all use these."""

from dataclasses import dataclass

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from game import board, items
from game.lesson.ceremony import Deed, Honour
from game.presets import Preset
from game.riddles.topic import Reading, Topic
from game.rules import Ending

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


@dataclass(frozen=True)
class Praise:
    """An honour in words, for the ceremony and the diploma. `sign` names its picture."""

    sign: str
    virtue: str
    deed: str


def praise_for(honour: Honour) -> Praise:
    """Return an honour's picture and words, in the active language."""
    n = honour.count
    sign, virtue, deed = {
        Deed.GAVE_LIFTS: (
            "carriage",
            gettext("For a helping hand"),
            ngettext("%(count)s lift for a friend", "%(count)s lifts for friends", n),
        ),
        Deed.WENT_ON_QUESTS: (
            "helmet",
            gettext("For courage"),
            ngettext("%(count)s quest", "%(count)s quests", n),
        ),
        Deed.KEPT_RETURNING: (
            "again",
            gettext("For never giving up"),
            ngettext("%(place)s: %(count)s visit", "%(place)s: %(count)s visits", n),
        ),
        Deed.EXERCISED: (
            "star",
            gettext("For hard work"),
            ngettext("%(count)s exercise", "%(count)s exercises", n),
        ),
        Deed.EXPLORED: (
            "door",
            gettext("For curiosity"),
            ngettext("%(count)s place explored", "%(count)s places explored", n),
        ),
        Deed.MOVED: (
            "heart",
            gettext("For great energy"),
            ngettext("%(count)s minute on the move", "%(count)s minutes on the move", n),
        ),
        Deed.WALKED: (
            "footsteps",
            gettext("For a long journey"),
            ngettext("%(count)s step through the valley", "%(count)s steps through the valley", n),
        ),
        Deed.JOINED: ("helmet", gettext("For playing with us"), gettext("One of our company")),
    }[honour.kind]
    return Praise(sign, virtue, deed % {"count": n, "place": PLACES.get(honour.place or "")})
