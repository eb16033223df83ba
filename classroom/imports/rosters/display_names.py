"""Makes the names that the teacher sees: short, capitalised in the usual way, and with no whole surname."""

import re
from dataclasses import dataclass, field
from itertools import count

from classroom.imports.errors import Answer
from classroom.imports.limits import LONGEST_NAME
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.entries import Entry
from classroom.imports.rosters.headings import NOTES, NOTES_OR_NAMES
from classroom.imports.rosters.name_order import in_order
from classroom.imports.rosters.rows import Kind, Line

KNOWN_WORDS = NOTES | NOTES_OR_NAMES | vocabulary.FIRST_NAMES


@dataclass(frozen=True)
class LeftOut:
    row: int
    is_unsure: bool  # Whether it may well be a child.
    name: str = field(repr=False)  # What to offer if the row is brought back. It may be empty.
    excerpt: str = field(repr=False)  # The first words, with each that may be a surname cut to its initial.


def left_out(line: Line, order: Answer) -> LeftOut:
    name = next(filter(vocabulary.is_first_name, line.words), "")
    if line.entry and (line.entry.surname or (not name and line.kind is Kind.UNSURE)):
        [name] = in_order(line.entry, order).words
    words = [
        word if word in name or vocabulary.fold(word) in KNOWN_WORDS else f"{word[0]}."
        for word in line.words[:5]
        if len(word) > 1
    ]
    return LeftOut(line.row.number, line.kind is Kind.UNSURE, _shown(name), " ".join(words))


def labels_for(pupils: list[Entry]) -> tuple[str, ...]:
    """Return a unique name for each pupil. Namesakes get the start of the surname, or else a number."""
    names = [_shown(pupil.words[0]) for pupil in pupils]
    surnames = [
        "".join(re.findall(rf"{vocabulary.LETTER}+", p.surname or p.mark)[:1]).lower() for p in pupils
    ]
    labels = []
    for pupil, name, surname in zip(pupils, names, surnames, strict=True):
        others = {
            other for each, other in zip(names, surnames, strict=True) if each.casefold() == name.casefold()
        }
        room = LONGEST_NAME - len(f"{name} .")
        label = f"{name} {(pupil.mark or _abbreviation(surname, others - {surname}, room)).title()}".strip()
        labels.append(label if len(label) <= LONGEST_NAME else name)
    return _numbered(labels)


def _shown(name: str) -> str:
    if all(map(vocabulary.is_word, name.split())):
        parts = re.findall("[^- ]+|.", name)
        name = "".join(
            part if part[0].isupper() and part[-1].islower() else part.capitalize() for part in parts
        )
    return _cut(name, LONGEST_NAME)


def _cut(name: str, length: int) -> str:
    return name if len(name) <= length else name[: length + 1].rsplit(" ", 1)[0][:length].rstrip("-'")


def _abbreviation(surname: str, others: set[str], room: int) -> str:
    """Return the shortest start of a surname that no namesake shares, if it spells out nobody's whole one."""
    for start in (surname[:n] for n in range(1, min(len(surname), room + 1)) if others):
        is_shared = any(
            other.startswith(start) or (len(other) > 1 and start.startswith(other)) for other in others
        )
        if not is_shared and not vocabulary.is_surname(start):
            return f"{start}."
    return ""


def _numbered(labels: list[str]) -> tuple[str, ...]:
    taken = {label.casefold() for label in labels}
    kept: dict[str, str] = {}
    for label in labels:
        if label.casefold() in kept:
            stem = re.sub(r" \d+$", "", label)
            numbered = (f"{_cut(stem, LONGEST_NAME - len(f' {n}'))} {n}" for n in count(2))
            label = next(free for free in numbered if free.casefold() not in taken)
            taken.add(label.casefold())
        kept[label.casefold()] = label
    return tuple(kept.values())
