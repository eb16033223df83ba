"""Recognises names that a wrong encoding has damaged, such as "Ma¶ka"."""

import re
import unicodedata

from classroom.imports.rosters.entries import ASIDES, name_words

QUOTES = "„“”«»"
# Damage that `name_words` would drop or take for letters: an initial that became a sign (Ł, Ż, Ś, Ź),
# accents that Unicode counts as letters, and a name that Excel saved as question marks.
DAMAGE = re.compile(r"[£¯¦¬](?!\d)|[\u02c6\u02c7\ufffd]|^[\d.) ]*\?\?")
# Real letters that, in a guessed encoding, are far more often a misread Polish letter: "Staœ".
# The last range is Chinese and its neighbours, which other text becomes if it is taken for UTF-16.
SUSPECT_LETTERS = re.compile(r"[œŒŸľťêÊ]|[æÆ]\b|[ñÑ](?![aeiouAEIOU])|(?<=[a-zóąćęłńśż])Ľ|[\u2e80-\uffff]")


def is_garbled(cell: str, *, is_encoding_guessed: bool = False) -> bool:
    """Whether the name in a cell has a sign in place of a letter. Remarks and bullets do not count."""
    if cell.isascii() and "?" not in cell:
        return False
    text = ASIDES.sub(" ", cell)
    if DAMAGE.search(text) or (is_encoding_guessed and SUSPECT_LETTERS.search(text)):
        return True
    words = (word.strip(QUOTES) for part in text.split(",") for word in name_words(part))
    return any(_is_sign(character) for word in words if any(map(str.isalpha, word)) for character in word)


def _is_sign(character: str) -> bool:
    """Whether a character cannot be in a name. ASCII other than "?" may: no encoding changes it."""
    return character == "?" if character.isascii() else unicodedata.category(character)[0] not in "LM"
