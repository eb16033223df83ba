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

CARDS = {
    items.ARMOUR: _("Armour"),
    items.SWORD: _("Sword"),
    items.HORSE: _("Horse"),
    items.SQUIRE: _("Squire"),
    items.TRAINING: _("Training"),
    items.CREST: _("Crest"),
    items.MISSION: _("Mission"),
}
