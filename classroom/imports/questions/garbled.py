"""Recognises text that a wrong encoding has damaged. Unlike a name, a question may have signs: "5 m³"."""

import re

from classroom.imports.rosters.garbled import SUSPECT_LETTERS
from classroom.imports.tables.rows import Table

# Polish letters in another code page ("paj¹k", "s±"), and UTF-8 taken for a code page ("GdaÅ„sk").
DAMAGE = re.compile(
    r"\ufffd|[³¹¶£¯¥¦¬][a-zó]{2}|[a-zó][³¹¿¶±][a-zó]|[a-zó]{3}[³¹¿¶±]"
    r"|[ÅĹ][\u201a„\u203a¼ºĽş»]|Ä[…™‡]|Ã³|Ăł|â€|[ÐÑĐ][°µ\xb8¾½€]"
)
LOST_LETTER = re.compile(r"\?[a-zó]")
LOST_WORD = re.compile(r"(?<!\S)\?{3,}")
POLISH_LETTER = re.compile(r"[ąćęłńśźż]", re.IGNORECASE)


def is_garbled(text: str) -> bool:
    return DAMAGE.search(text) is not None


def first_garbled_row(table: Table, *, is_encoding_guessed: bool, may_have_lost_letters: bool) -> int | None:
    """Return the number of the first row that shows the whole file to be damaged.

    Excel writes "?" for a letter that its code page lacks. Where Polish letters survive, "g?ra" is a gap.
    """
    texts = {row.number: " ".join(row.filled) for row in table}
    patterns = [DAMAGE, SUSPECT_LETTERS] if is_encoding_guessed else [DAMAGE]
    if may_have_lost_letters:
        patterns += (
            [LOST_WORD] if any(map(POLISH_LETTER.search, texts.values())) else [LOST_WORD, LOST_LETTER]
        )
    return next((row for row, text in texts.items() if any(each.search(text) for each in patterns)), None)
