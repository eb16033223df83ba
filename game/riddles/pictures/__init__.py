"""What a riddle's picture may be made of. Each part is JSON, and `js/riddles/pictures.js` draws it."""

from typing import Literal, TypedDict

from game.riddles.pictures.number_pictures import NumberPicture
from game.riddles.pictures.word_pictures import WordPicture


class Text(TypedDict):
    """A short line, such as a number or an equation. A "?" in it is drawn as a box to fill."""

    kind: Literal["text"]
    text: str


class Sprite(TypedDict):
    """A square symbol from one of the sheets in `static/classroom/art/`."""

    kind: Literal["sprite"]
    sheet: str
    name: str


class Stack(TypedDict):
    """Parts side by side, or one under another."""

    kind: Literal["row", "column"]
    parts: list["Picture"]


Picture = Text | Sprite | Stack | NumberPicture | WordPicture


def text(line: object) -> Text:
    return {"kind": "text", "text": str(line)}


def sprite(sheet: str, name: str) -> Sprite:
    return {"kind": "sprite", "sheet": sheet, "name": name}


def row(*parts: Picture) -> Stack:
    return {"kind": "row", "parts": list(parts)}


def column(*parts: Picture) -> Stack:
    return {"kind": "column", "parts": list(parts)}
