"""A page for each child's parents. Its sentences say only what was recorded, and compare with nobody.

A name tells no gender. So Polish and Ukrainian put a name only before a verb in the present tense, and
otherwise say "dziecko" and "дитина".
"""

from dataclasses import dataclass

from django.utils import translation
from django.utils.translation import gettext, ngettext

from classroom.models import ListedPupil, SchoolClass
from classroom.reports.rounding import rounded
from classroom.reports.term import Practised, Record, Term


@dataclass(frozen=True)
class ParentsPage:
    child: ListedPupil
    language: str
    has_played: bool
    opening: list[str]
    topics: list[tuple[str, list[str]]]  # Each topic's name, and its sentences.
    notes: list[str]  # How to read the figures.


def pages_for(school_class: SchoolClass, term: Term, language: str = "") -> list[ParentsPage]:
    """Return the pages in `language` or, with none, each in its child's or else that of the last session."""
    usual = school_class.sessions.values_list("language", flat=True).first() or translation.get_language()
    return [_page(record, language or record.child.language or usual) for record in term.records]


def _page(record: Record, language: str) -> ParentsPage:
    with translation.override(language):
        if not record.lessons:
            opening = [gettext("No lesson with Rycerze is recorded for your child in this period.")]
            return ParentsPage(record.child, language, False, opening, [], [])
        topics = [(each.name, _riddles(each)) for each in record.topics]
        return ParentsPage(record.child, language, True, _opening(record), topics, _notes(record))


def _opening(record: Record) -> list[str]:
    sentences = [
        ngettext(
            "%(name)s has taken part in %(count)s lesson with Rycerze.",
            "%(name)s has taken part in %(count)s lessons with Rycerze.",
            record.lessons,
        )
        % {"name": record.child.name, "count": record.lessons}
    ]
    if minutes := int(rounded(record.moved_minutes)):
        moved = ngettext(
            "That makes about %(count)s minute of movement.",
            "That makes about %(count)s minutes of movement.",
            minutes,
        )
        sentences.append(moved % {"count": minutes})
    if record.crowns:
        crowned = ngettext(
            "%(count)s lesson ended with a knight’s crown.",
            "%(count)s lessons ended with a knight’s crown.",
            record.crowns,
        )
        sentences.append(crowned % {"count": record.crowns})
    return sentences


def _riddles(practised: Practised) -> list[str]:
    sentences = []
    if count := practised.tried:
        tried = ngettext("The child took on %(count)s riddle.", "The child took on %(count)s riddles.", count)
        sentences += [tried % {"count": count}, _first_tries(practised.right)]
    if count := practised.team_tried:
        tried = ngettext(
            "The child’s team took on %(count)s riddle.", "The child’s team took on %(count)s riddles.", count
        )
        sentences += [tried % {"count": count}, _first_tries(practised.team_right)]
    if count := practised.with_class:
        answered = ngettext(
            "The class answered %(count)s riddle together.",
            "The class answered %(count)s riddles together.",
            count,
        )
        sentences.append(answered % {"count": count})
    if practised.practises:
        sentences.append(gettext("Next to practise: %(practises)s.") % {"practises": practised.practises})
    return sentences


def _first_tries(right: int) -> str:
    if not right:
        return gettext("The first try has not worked yet, and that is what practice is for.")
    return ngettext(
        "%(count)s answer was right at the first try.",
        "%(count)s answers were right at the first try.",
        right,
    ) % {"count": right}


def _notes(record: Record) -> list[str]:
    notes = [
        gettext(
            "The game cannot see movement. It takes the child’s word for each exercise, and adds those "
            "that the class did together."
        )
    ]
    if record.has_played_in_team:
        notes.append(gettext("In a team, the minutes are the team’s."))
    if record.topics:
        notes.append(gettext("These figures show practice, and are no mark. Some right answers are guesses."))
    return notes
