"""Decides which part of a full name is the first name.

It does not guess from weak evidence, since a wrong guess would store a surname.
"""

from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.display_names import Pupil
from classroom.imports.rosters.entries import Entry

CERTAIN = 2  # One end is a first name, and the other a surname.


def guess_surname_first(entries: list[Entry], stated: bool | None) -> bool | None:
    """Whether surnames come first, or None if that is unclear. `stated` is what the heading says."""
    full = [entry for entry in entries if entry.is_full]
    leans = [_lean(entry) for entry in full]
    votes = {lean > 0 for lean in leans if lean}
    if len(votes) > 1:
        return sum(leans) > 0 if all(abs(lean) == CERTAIN for lean in leans) else None
    is_known = any(vocabulary.is_first_name(_head(part)) for entry in full for part in entry.parts)
    if is_known and abs(sum(leans)) >= CERTAIN and leans.count(0) * 3 <= len(leans) * 2:
        return votes.pop()
    expected = _customary(full, len(entries)) if stated is None else stated
    return expected if votes <= {expected} else None


def pupils_of(entries: list[Entry], *, surname_first: bool) -> list[Pupil]:
    """Split each entry in the given order. If the list mixes orders, a certain name keeps its own."""
    leans = [_lean(entry) if entry.is_full else 0 for entry in entries]
    is_mixed = min(leans) < 0 < max(leans)
    return [
        _pupil(entry, surname_first=lean > 0 if is_mixed and abs(lean) == CERTAIN else surname_first)
        for entry, lean in zip(entries, leans, strict=True)
    ]


def _customary(full: list[Entry], pupils: int) -> bool | None:
    if all(entry.has_comma for entry in full):
        return True
    if len(full) * 2 <= pupils and all(vocabulary.is_first_name(entry.parts[0]) for entry in full):
        return False  # An "Anna Maria" in a list of first names.
    return None


def _lean(entry: Entry) -> int:
    """Score the order: above 0 if the surname seems to come first, below 0 if the first name does."""
    first, last = (vocabulary.likeness(_head(entry.parts[at])) for at in (0, -1))
    if first < 0 and any(vocabulary.is_first_name(part) for part in entry.parts[1:]):
        last = 1
    return last - first


def _pupil(entry: Entry, *, surname_first: bool) -> Pupil:
    parts = entry.parts
    if not entry.is_full:
        return Pupil(parts[0], mark=entry.mark)
    if surname_first:
        # Take the first known first name, or else the last word, since a surname may have several words.
        at = next(
            (at for at, part in enumerate(parts) if at and vocabulary.is_first_name(part)), len(parts) - 1
        )
        return Pupil(_head(parts[at]), " ".join(parts[:at]))
    middle = [part for part in parts[1:-1] if vocabulary.is_particle(part) or _is_family_name(part)]
    return Pupil(_head(parts[0]), " ".join([*middle, parts[-1]]))


def _is_family_name(word: str) -> bool:
    return vocabulary.is_surname(word) and not vocabulary.is_patronymic(word)


def _head(part: str) -> str:
    return part.partition(" ")[0]
