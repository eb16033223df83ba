"""Rounding that agrees with the pages, so that a figure is the same wherever it stands."""

from decimal import ROUND_HALF_UP, Decimal


def rounded(number: float, places: int = 0) -> Decimal:
    """Round a half up, as the templates' `floatformat` does. Python's own `round` takes 0.25 to 0.2."""
    return Decimal(str(number)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
