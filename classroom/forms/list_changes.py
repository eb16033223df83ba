"""Compares the names in a preview with a class's list: who is there already, who is new, and who has left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from classroom import names
from classroom.models import ListedPupil, SchoolClass

NOBODY = "-"  # The answer that a child is none of the names offered.


@dataclass(frozen=True, repr=False)
class Doubt:
    """A child of the class who may be one of several names. Only the teacher can tell which."""

    child: ListedPupil
    candidates: list[str]
    answer: str | None

    @property
    def may_be_nobody(self) -> bool:
        return not names.is_among(self.child.name, self.candidates)


class Changes:
    """What saving these names would do. `answers` has, under `same-<id>`, the name that a child goes by."""

    def __init__(
        self, school_class: SchoolClass, given: Iterable[str], answers: Mapping[str, object]
    ) -> None:
        self.names = [" ".join(name.split()) for name in given if name.strip()]
        children = list(school_class.pupils.all()) if school_class.pk else []
        spelled = {names.key(name): name for name in self.names}
        known = {names.key(child.name) for child in children}
        unknown = [name for key, name in spelled.items() if key not in known]
        self.doubts: list[Doubt] = []
        self.matches: dict[ListedPupil, str] = {}
        self.left: list[ListedPupil] = []
        for child in children:
            answer = same = spelled.get(names.key(child.name))
            namesakes = [name for name in unknown if _first_word(name) == _first_word(child.name)]
            if namesakes and not (same and child.name.endswith(".")):  # "Jan N." is still Jan N.
                candidates = [same, *namesakes] if same else namesakes
                allowed = candidates if same else [*candidates, NOBODY]
                answer = next((name for name in allowed if name == answers.get(f"same-{child.pk}")), same)
                self.doubts.append(Doubt(child, candidates, answer))
                if answer is None:
                    continue
            if answer in (None, NOBODY):
                self.left.append(child)
            else:
                self.matches[child] = str(answer)
        self.listed = list(self.matches.values())
        undecided = [name for doubt in self.doubts if doubt.answer is None for name in doubt.candidates]
        spoken_for = set(map(names.key, [*self.listed, *undecided]))
        self.new = [name for name in self.names if names.key(name) not in spoken_for]
        self.total = len(children) + len(self.new)

    @property
    def renamed(self) -> dict[ListedPupil, str]:
        return {child: name for child, name in self.matches.items() if not names.is_among(name, [child.name])}


def _first_word(name: str) -> str:
    return names.plain_key(name).partition(" ")[0]
