"""From bytes to text. General detectors need more than a few names to go on; we know the alphabets."""

import codecs
import re
from contextlib import suppress

MARKS = {  # UTF-32's mark begins with UTF-16's, so it goes first.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
UNMARKED = ("cp1250", "iso8859-2", "cp1251", "cp852", "utf-8")  # The earlier wins a tie.
HIGH_BYTES = b"\x00\x01\x04"  # Of Latin and Cyrillic letters in UTF-16.
SAMPLE = 20_000

WORD = re.compile(r"[^\W\d_]{2,}")
POLISH = re.compile(r"[a-ząćęłńóśźż]+")
CYRILLIC = re.compile(r"[\u0430-\u045f\u0491]+")


def decode(data: bytes) -> str:
    if encoding := _marked(data) or _unmarked_utf16(data[:SAMPLE]):
        return data.decode(encoding, "replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    encoding = max(UNMARKED, key=lambda encoding: _sense(data[:SAMPLE].decode(encoding, "replace")))
    return data.decode(encoding, "replace")


def _marked(data: bytes) -> str | None:
    return next((encoding for mark, encoding in MARKS.items() if data.startswith(mark)), None)


def _unmarked_utf16(data: bytes) -> str | None:
    for encoding, high in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if sum(byte in HIGH_BYTES for byte in high) > 0.8 * len(high):
            return encoding
    return None


def _sense(text: str) -> int:
    """How many letters beyond ASCII stand in words that could be Polish or Ukrainian."""
    words = (w.lower() for w in WORD.findall(text) if w.istitle() or w.isupper() or w.islower())
    spelled = (word for word in words if POLISH.fullmatch(word) or CYRILLIC.fullmatch(word))
    return sum(not letter.isascii() for word in spelled for letter in word)
