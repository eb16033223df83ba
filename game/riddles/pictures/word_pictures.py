"""The parts of pictures that show words. `js/riddles/word-pictures.js` draws them."""

from typing import Literal, TypedDict

GAP = "_"
UNWRITTEN = "*"


class Word(TypedDict):
    """Letters. `GAP` is a box to fill, `UNWRITTEN` a dash, and those in brackets are marked: "w[o]zy"."""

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
    trails_off: bool  # Into "…".


class Claps(TypedDict):
    """A digit beside as many dots."""

    kind: Literal["claps"]
    count: int


class FirstSound(TypedDict):
    """A lit box with a word's first sound or, with none, an ear. A line stands for the rest of the word."""

    kind: Literal["first_sound"]
    first: str


Caption = Word | Syllables | FirstSound


class Card(TypedDict):
    """A thing over its caption, in a frame."""

    kind: Literal["card"]
    thing: Thing | None  # With none, a box to fill.
    caption: Caption


class SameSound(TypedDict):
    """Two cards with the same first sound, and a link from one's lit box to the other's."""

    kind: Literal["same_sound"]
    things: list[Thing | None]
    first: str


WordPicture = Word | Thing | Syllables | Claps | FirstSound | Card | SameSound


def word(text: str) -> Word:
    return {"kind": "word", "text": text}


def first_sound(first: str) -> FirstSound:
    return {"kind": "first_sound", "first": first}


def card(thing: Thing | None, caption: Caption) -> Card:
    return {"kind": "card", "thing": thing, "caption": caption}
