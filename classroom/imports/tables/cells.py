"""Normalises the text of a cell."""

import re
import unicodedata

from classroom.imports import limits

LOOKALIKES = str.maketrans("\u2018\u2019\u02bc`\xb4\u2010\u2011\u2013\u2014", "'''''----")
# These two keep the traces of a wrong encoding visible. The controls would otherwise be dropped, and
# NFKC would rewrite the signs of the code pages: the "³" that stands for "ł" would become "3".
C1_CONTROLS = re.compile(r"[\x80-\x9f]")
NORMALISED = re.compile(r"[^\xa1-\xbf\u02c6-\u02dd\u2122]+")
INVISIBLE = re.compile(
    r"[\x00-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)


def tidy(cell: str) -> str:
    """Normalise spaces, accents, apostrophes and dashes, drop invisible characters, and cut to length."""
    text = C1_CONTROLS.sub("\ufffd", " ".join(cell[: limits.LONGEST_CELL * 2].split()))
    if not text.isprintable():
        text = " ".join("".join(filter(str.isprintable, text)).split())
    if not text.isascii():
        text = NORMALISED.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return text[: limits.LONGEST_CELL].translate(LOOKALIKES).strip(" ;|,")


def verbatim(cell: str) -> str:
    """Normalise only what cannot be seen: spaces, invisible characters and how accents are coded."""
    text = C1_CONTROLS.sub("\ufffd", " ".join(cell.strip()[: limits.LONGEST_VERBATIM_CELL].split()))
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))
