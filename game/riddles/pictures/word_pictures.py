"""The parts of pictures that show words. `js/riddles/word-pictures.js` draws them."""

from typing import Literal, TypedDict


class Word(TypedDict):
    kind: Literal["word"]
    text: str


WordPicture = Word
