"""Makes the names that are stored: short, capitalised in the usual way, and unique in the class."""

import re
from dataclasses import dataclass
from itertools import count

from classroom.imports.limits import LONGEST_NAME
from classroom.imports.rosters import vocabulary

LETTERS = re.compile(rf"[-']?{vocabulary.LETTER}")  # A hyphen goes with the letter after it.


@dataclass(frozen=True, repr=False)
class Pupil:
    first_name: str
    surname: str = ""
    mark: str = ""  # A "K." or "2" that the list already had after the name. It is kept.


def labels_for(pupils: list[Pupil]) -> tuple[str, ...]:
    """Return a unique name for each pupil. Namesakes get the start of the surname, or else a number."""
    names = [_cut(_capitalized(pupil.first_name), LONGEST_NAME) for pupil in pupils]
    surnames = [_letters(pupil, LONGEST_NAME - len(f"{n} .")) for pupil, n in zip(pupils, names, strict=True)]
    namesakes: dict[str, set[tuple[str, ...]]] = {}
    for name, surname in zip(names, surnames, strict=True):
        namesakes.setdefault(name.casefold(), set()).add(surname)
    labels = []
    for pupil, name, surname in zip(pupils, names, surnames, strict=True):
        mark = pupil.mark or _abbreviation(surname, namesakes[name.casefold()] - {surname})
        label = f"{name} {mark.title()}".strip()
        labels.append(label if len(label) <= LONGEST_NAME else name)
    return _numbered(labels)


def _capitalized(name: str) -> str:
    if not vocabulary.is_word(name):
        return name
    parts = name.split("-")
    return "-".join(part if part[0].isupper() and part[-1].islower() else part.capitalize() for part in parts)


def _cut(name: str, length: int) -> str:
    return name if len(name) <= length else name[:length].rstrip("-'")


def _letters(pupil: Pupil, room: int) -> tuple[str, ...]:
    surname = "-".join(vocabulary.WORD.findall(pupil.surname or pupil.mark))
    return tuple(LETTERS.findall(surname.lower()[: max(room, 0)]))


def _abbreviation(surname: tuple[str, ...], others: set[tuple[str, ...]]) -> str:
    if not surname or not others:
        return ""
    unshared = (n for n in range(1, len(surname)) if all(other[:n] != surname[:n] for other in others))
    return "".join(surname[: next(unshared, None)]) + "."


def _numbered(labels: list[str]) -> tuple[str, ...]:
    taken = {label.casefold() for label in labels}
    kept: dict[str, str] = {}
    for label in labels:
        if label.casefold() in kept:
            numbered = (_with_number(label, number) for number in count(2))
            label = next(free for free in numbered if free.casefold() not in taken)
            taken.add(label.casefold())
        kept[label.casefold()] = label
    return tuple(kept.values())


def _with_number(label: str, number: int) -> str:
    room = LONGEST_NAME - len(f" {number}")
    label = re.sub(r" \d+$", "", label)
    return f"{label if len(label) <= room else _cut(label.split()[0], room)} {number}"
