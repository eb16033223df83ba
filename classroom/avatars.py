"""Pawns' avatars: a dozen animals, each on shields of three shapes. A shield is a number from 0 to 35."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

ANIMALS = {
    "fox": _("Fox"),
    "bear": _("Bear"),
    "owl": _("Owl"),
    "cat": _("Cat"),
    "rabbit": _("Rabbit"),
    "lion": _("Lion"),
    "wolf": _("Wolf"),
    "hedgehog": _("Hedgehog"),
    "panda": _("Panda"),
    "tiger": _("Tiger"),
    "penguin": _("Penguin"),
    "dragon": _("Dragon"),
}
SHAPES = 3
SHIELDS = range(len(ANIMALS) * SHAPES)


def animal(shield: int) -> str:
    return list(ANIMALS)[shield % len(ANIMALS)]


def shape(shield: int) -> int:
    return shield // len(ANIMALS)


def title(shield: int) -> str:
    """Return a shield's translated name, such as "Fox", or "Fox 2" for the second shape."""
    name = str(ANIMALS[animal(shield)])
    return f"{name} {shape(shield) + 1}" if shape(shield) else name


def free(taken: Collection[int]) -> list[int]:
    """List the shields that are not taken. Every animal comes once before any comes twice."""
    return [shield for shield in SHIELDS if shield not in taken]


def choices(taken: Collection[int]) -> dict[str, int]:
    """Return the first free shield of each animal that has one."""
    return {animal(shield): shield for shield in reversed(free(taken))}
