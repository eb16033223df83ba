"""The random generators for dice and the other draws of play. Tests seed them, so no secret uses one."""

import secrets
from random import Random

from django.conf import settings


def generator(*position: object) -> Random:
    """Return the system's generator or, if a seed is set, one that depends only on it and `position`."""
    seed = settings.RYCERZE_DICE_SEED
    return Random(repr((seed, *position))) if seed else secrets.SystemRandom()
