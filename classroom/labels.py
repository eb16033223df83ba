"""What the teacher's pages call the game's ids."""

from django.utils.translation import gettext_lazy as _

from game import items
from game.presets import Preset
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
    "castle": _("Castle"),
    "inn": _("Inn"),
    "forge": _("Forge"),
    "gold_mine": _("Gold mine"),
    "coal_mine": _("Coal mine"),
    "village": _("Village"),
    "market": _("Market"),
}

CARDS = {
    items.ARMOUR: _("Armour"),
    items.SWORD: _("Sword"),
    items.HORSE: _("Horse"),
    items.SQUIRE: _("Squire"),
    items.TRAINING: _("Training"),
    items.CREST: _("Crest"),
    items.MISSION: _("Mission"),
}
