"""The things that riddles about words show. Their names are in things.csv."""

import csv
from collections.abc import Mapping
from importlib.resources import files

from game.riddles.pictures.word_pictures import Thing
from game.riddles.topic import LANGUAGES

_ANIMAL_FACES = "bear cat dragon fox hedgehog lion owl panda penguin rabbit tiger wolf"
# The sheet and symbol of each thing that is not in things.svg. Stored riddles need these, so none may go.
_DRAWN_ELSEWHERE = {
    **{key: ("pawns", key) for key in _ANIMAL_FACES.split()},
    **{key: ("signs", key) for key in ("bell", "crown", "heart", "robot", "star")},
    "bread": ("items", "food"),
    "horse": ("items", "horse"),
    "map": ("items", "mission"),
    "sword": ("items", "sword"),
    "sheep": ("valley", "sheep"),
    "tree": ("valley", "oak"),
}
_ROWS = list(csv.DictReader(files("game.content").joinpath("things.csv").read_text("utf-8").splitlines()))

# For each language, the things' names by key, and their keys by name.
NAMES: Mapping[str, Mapping[str, str]] = {
    each: {row["key"]: row[each] for row in _ROWS} for each in LANGUAGES
}
KEYS: Mapping[str, Mapping[str, str]] = {each: {row[each]: row["key"] for row in _ROWS} for each in LANGUAGES}


def thing(key: str) -> Thing:
    """Return a thing's picture. It reads no list, so it outlives a word that is dropped from one."""
    sheet, name = _DRAWN_ELSEWHERE.get(key, ("things", key))
    return {"kind": "thing", "sheet": sheet, "name": name}
