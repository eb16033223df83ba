"""The parts of pictures that show words. `js/riddles/word-pictures.js` draws them."""

from typing import Literal, TypedDict

GAP = "_"


class Word(TypedDict):
    """Letters. `GAP` is drawn as a box to fill, and letters in square brackets are marked: "w[o]zy"."""

    kind: Literal["word"]
    text: str


class Thing(TypedDict):
    """A symbol to name, as large as any other whatever its sheet."""

    kind: Literal["thing"]
    sheet: str
    name: str


class Syllables(TypedDict):
    """A pair of clapping hands over each syllable."""

    kind: Literal["syllables"]
    syllables: list[str]


class Claps(TypedDict):
    """A digit beside as many dots."""

    kind: Literal["claps"]
    count: int


class SoundBoxes(TypedDict):
    """A row of boxes for a word's sounds. The first is lit, and holds its sound or, with none, an ear."""

    kind: Literal["sound_boxes"]
    first: str


Caption = Word | Syllables | SoundBoxes


class Card(TypedDict):
    """A thing over its caption, in a frame. It is grey if it shows a wrong choice."""

    kind: Literal["card"]
    thing: Thing | None  # With none, a box to fill.
    caption: Caption
    is_wrong: bool


WordPicture = Word | Thing | Syllables | Claps | SoundBoxes | Card


def word(text: str) -> Word:
    return {"kind": "word", "text": text}


def card(thing: Thing | None, caption: Caption, *, is_wrong: bool = False) -> Card:
    return {"kind": "card", "thing": thing, "caption": caption, "is_wrong": is_wrong}
