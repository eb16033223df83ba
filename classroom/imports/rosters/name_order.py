"""Decides which part of a full name is the first name. A wrong guess would store a surname, so it asks."""

from classroom.imports.errors import Answer
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.entries import Entry
from classroom.imports.rosters.headings import Heading

CERTAIN = 2  # One end is a first name, and the other a surname.
STATED = {Heading.FIRST_NAME_AND_SURNAME: False, Heading.SURNAME_AND_FIRST_NAME: True}


def possible_orders(entries: list[Entry], heading: Heading | None) -> list[Answer]:
    """Return the one way to read the entries, or each way that the teacher has to choose from."""
    full = [entry.words for entry in entries if len(entry.words) > 1]
    if not full:
        return [{}]
    likeness = {vocabulary.likeness(word) for words in full for word in words}
    are_few, is_headed = len(full) * 2 <= len(entries), heading is Heading.FIRST_NAME
    may_be_whole = (are_few or is_headed) and -1 not in likeness
    if may_be_whole and ((are_few and is_headed) or likeness == {1}):
        return [{"whole": True}]
    leans = list(map(_lean, full))
    votes = {lean > 0 for lean in leans if lean}
    is_strong = len(votes) == 1 and abs(sum(leans)) >= CERTAIN and leans.count(0) * 3 <= len(leans) * 2
    if 1 in likeness and not (is_headed and may_be_whole) and (is_strong or min(map(abs, leans)) == CERTAIN):
        return [{"surname_first": sum(leans) > 0}]
    if heading in STATED and votes <= {STATED[heading]}:
        return [{"surname_first": STATED[heading]}]
    both: list[Answer] = [{"surname_first": False}, {"surname_first": True}]
    return [*both, {"whole": True}] if may_be_whole else both


def in_order(entry: Entry, order: Answer) -> Entry:
    """Leave only the first name among an entry's words. A name that is certain keeps its own order."""
    words, lean = entry.words, _lean(entry.words)
    if len(words) == 1 or (order.get("whole") and abs(lean) != CERTAIN):
        return Entry((" ".join(words),), entry.surname, entry.mark)
    if lean > 0 if abs(lean) == CERTAIN else order.get("surname_first"):
        # Take the first known first name, or else the last word, since a surname may have several words.
        at = next((at for at, word in enumerate(words) if at and vocabulary.is_first_name(word)), -1)
        return Entry((words[at],), words[0])
    return Entry(words[:1], words[-1])


def _lean(words: tuple[str, ...]) -> int:
    """Score the order: above 0 if the surname seems to come first, below 0 if the first name does."""
    first = vocabulary.likeness(words[0])
    return (max(map(vocabulary.likeness, words)) if first < 0 else vocabulary.likeness(words[-1])) - first
