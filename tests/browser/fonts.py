"""The two fonts in which layouts are checked. Pages use the device's own font, and those differ in width."""

from contextlib import contextmanager
from pathlib import Path

FONTCONFIG_FILE = Path(__file__).with_name("fonts.conf")
WIDE = "DejaVu Sans"  # Linux's usual font. Pages get it by default, from fonts.conf.
NARROW = "Roboto"  # Android's.

SET_FONT = "(font) => { document.documentElement.style.fontFamily = font; }"


@contextmanager
def in_narrow_font(page):
    page.evaluate(SET_FONT, f"{NARROW}, system-ui")
    yield
    page.evaluate(SET_FONT, "")
