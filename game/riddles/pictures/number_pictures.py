"""The parts of pictures that show numbers. `js/riddles/number-pictures.js` draws them."""

from typing import Literal, TypedDict


class TenFrame(TypedDict):
    kind: Literal["ten_frame"]
    cells: int
    filled: int


NumberPicture = TenFrame
