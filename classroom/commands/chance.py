"""The random generators for dice, practice pupils and head starts."""

import secrets
from random import Random

from django.conf import settings


def generator(*position: object) -> Random:
    """Return true chance, unless a seed is set. Then the result depends on `position`, and not on timing."""
    seed = settings.RYCERZE_DICE_SEED
    return Random(repr((seed, *position))) if seed else secrets.SystemRandom()
