"""What a riddle's picture may be made of. Each part is JSON, and `js/riddles/pictures.js` draws it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from game.riddles.pictures.number_pictures import NumberPicture
from game.riddles.pictures.word_pictures import WordPicture

Mark = Literal["boxed", "tag", "lit", "crossed", "next", "wrong"]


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


class Grid(TypedDict):
    """Parts in rows of equal squares. A ruled one of five columns is a ten-frame."""

    kind: Literal["grid"]
    parts: list["Picture"]
    columns: int
    is_ruled: bool


class RunningTotals(TypedDict):
    """Parts with `sign` between them, over totals with an arrow from each to the next."""

    kind: Literal["running_totals"]
    parts: list["Picture"]
    sign: str
    totals: list[str]


class Marked(TypedDict):
    """A part in a box, on a price tag, on a lit square, or crossed out.

    "next" has an arrowhead from the place before it. "wrong" is a small grey card with a red cross.
    """

    kind: Literal["marked"]
    part: "Picture"
    mark: Mark


class Labelled(TypedDict):
    """A symbol with a number written on it."""

    kind: Literal["labelled"]
    part: Sprite
    label: str


class Scaled(TypedDict):
    kind: Literal["scaled"]
    part: "Picture"
    scale: float


Picture = (
    Text | Sprite | Stack | Grid | RunningTotals | Marked | Labelled | Scaled | NumberPicture | WordPicture
)


def text(line: object) -> Text:
    return {"kind": "text", "text": str(line)}


def sprite(sheet: str, name: str) -> Sprite:
    return {"kind": "sprite", "sheet": sheet, "name": name}


def row(*parts: Picture) -> Stack:
    return {"kind": "row", "parts": list(parts)}


def column(*parts: Picture) -> Stack:
    return {"kind": "column", "parts": list(parts)}


def grid(parts: Sequence[Picture], columns: int, *, is_ruled: bool = False) -> Grid:
    return {"kind": "grid", "parts": list(parts), "columns": columns, "is_ruled": is_ruled}


def marked(part: Picture, mark: Mark) -> Marked:
    return {"kind": "marked", "part": part, "mark": mark}


def labelled(part: Sprite, number: int) -> Labelled:
    return {"kind": "labelled", "part": part, "label": str(number)}


def scaled(part: Picture, scale: float) -> Scaled:
    return {"kind": "scaled", "part": part, "scale": scale}
