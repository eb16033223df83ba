"""What each deletion takes and what it leaves, in words, for the page that asks first."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.models import Castle, ListedPupil, Pupil, QuestionSet, SchoolClass, Session, Status, Teacher


@dataclass(frozen=True)
class Item:
    """One thing that goes, with the names or the sessions that it consists of."""

    text: str
    names: Sequence[str] = ()
    sessions: Sequence[Session] = ()


@dataclass(frozen=True)
class Loss:
    question: str
    goes: list[Item]
    stays: str


def of_guest(pupil: Pupil) -> Loss:
    """Describe deleting a child who is on no list, and so is known to one session only."""
    return _of_child(pupil.name, [], [pupil.session])


def of_listed_pupil(child: ListedPupil) -> Loss:
    goes = [
        Item(_("The child’s place on the list of class “%(name)s”") % {"name": child.school_class.name}),
        Item(_("The child’s badges, and their step in each topic")),
    ]
    return _of_child(child.name, goes, list(Session.objects.filter(pupils__listed=child)))


def of_session(session: Session) -> Loss:
    goes = [Item(_("The session, with its game, results, summary and diplomas:"), sessions=[session])]
    if seated := [pupil.child.name for pupil in session.pupils.exclude(pawn=None).select_related("listed")]:
        goes.append(Item(_("This session’s record of these children:"), seated))
    if session.pupils.filter(listed=None).exists():
        goes.append(Item(_("The settings of its children who are on no class list")))
    if hasattr(session, "castle"):
        goes.append(Item(_("What it built in the kingdom")))
    stays = _("Class lists, their children’s settings, steps and badges, and all other sessions stay.")
    return Loss(_("Delete this session?"), goes, stays)


def of_class(school_class: SchoolClass) -> Loss:
    goes = [Item(_("The class"))]
    if listed := [child.name for child in school_class.pupils.all()]:
        goes.append(Item(_("The children on its list, with their settings, steps and badges:"), listed))
    guests = Pupil.objects.filter(session__school_class=school_class, listed=None)
    if typed := sorted(set(guests.values_list("name", flat=True))):
        goes.append(Item(_("The other children who played with it, with their settings:"), typed))
    if sessions := list(school_class.sessions.all()):
        goes.append(
            Item(_("Its sessions, with their games, results, summaries and diplomas:"), sessions=sessions)
        )
    if Castle.objects.filter(session__school_class=school_class).exists():
        goes.append(Item(_("Its kingdom")))
    return Loss(_named(school_class.name), goes, _("Your other classes and sessions stay."))


def of_question_set(question_set: QuestionSet) -> Loss:
    goes = [Item(_("The set, with its questions and answers"))]
    if sessions := list(Session.objects.filter(lesson_questions__question_set=question_set)):
        goes.append(Item(_("Its questions and answers in these sessions:"), sessions=sessions))
    if lobbies := list(question_set.sessions.filter(status=Status.LOBBY)):
        goes.append(Item(_("The topic of these sessions, which have not begun:"), sessions=lobbies))
    stays = _("The sessions and their figures stay. A game that is not over goes on without riddles.")
    return Loss(_named(question_set.name), goes, stays)


def of_teacher(teacher: Teacher) -> Loss:
    """Describe deleting an account. It only counts, since a teacher's classes are hidden from colleagues."""
    goes = [
        Item(_("The account")),
        Item(_("Its classes, with their lists and settings: %(count)s") % {"count": teacher.classes.count()}),
        Item(_("Its sessions, with their results: %(count)s") % {"count": teacher.sessions.count()}),
        Item(_("Its sets of questions: %(count)s") % {"count": teacher.question_sets.count()}),
    ]
    return Loss(_named(teacher.username), goes, _("Other teachers’ classes and sessions stay."))


def _of_child(name: str, goes: list[Item], sessions: list[Session]) -> Loss:
    goes = [*goes, Item(_("The child’s settings, such as their language and shield"))]
    if sessions:
        goes.append(Item(_("The child’s name in these sessions, and on their diplomas:"), sessions=sessions))
    return Loss(
        _named(name), goes, _("The figures stay in the totals, with no name. No other child is touched.")
    )


def _named(name: str) -> str:
    return _("Delete “%(name)s”?") % {"name": name}
