"""The steps on a class's list: where each child stands, and the teacher setting them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from classroom.commands import practice
from classroom.models import Game, ListedPupil, Pupil, Result, SchoolClass, Session, Status
from classroom.store.transaction import Write, writing, writing_many
from game import steering
from game.riddles.learner import Learner
from game.riddles.topics import TOPICS

Cell = tuple[int, str]  # A listed child's id, and a topic's key.


def current(school_class: SchoolClass) -> dict[Cell, int]:
    """Return each step that a child has. A lesson's reach the list only at its end, so look there too."""
    kept = _kept(school_class.pupils.all())
    return kept | {cell: learner.step for cell, _, learner in _in_play(school_class, kept)}


def change(school_class: SchoolClass, chosen: Mapping[Cell, int | None]) -> None:
    """Store the teacher's choice. None leaves it to the class's age. A child's next tap picks it up."""
    with writing_many(school_class.sessions.exclude(status=Status.ENDED)):
        locked = school_class.pupils.filter(pk__in={child for child, _ in chosen}).select_for_update()
        children = list(locked)
        for child in children:
            steps = child.steps | {topic: step for (pk, topic), step in chosen.items() if pk == child.pk}
            child.steps = {topic: step for topic, step in steps.items() if step}
        ListedPupil.objects.bulk_update(children, ["steps"])
        for cell, pupil, _ in list(_in_play(school_class, _kept(children))):
            if cell in chosen:  # They are put back to the step that they began at, which no tap would notice.
                with writing(pupil.session_id, "step") as write:
                    _begin_again(write, pupil)


def reached_by(pupil: Pupil) -> dict[str, int]:
    """Return the step at which a pupil ended their lesson, by its topic. It is empty if there is none."""
    session: Session = pupil.session
    if session.status != Status.ENDED or session.topic not in TOPICS:
        return {}
    result = Result.objects.filter(pawn=pupil.pawn_id).first()
    step = result and result.steps.get(str(pupil.pk))
    return {session.topic: step} if step else {}


def _kept(children: Iterable[ListedPupil]) -> dict[Cell, int]:
    return {(child.pk, topic): step for child in children for topic, step in child.steps.items()}


def _in_play(school_class: SchoolClass, kept: Mapping[Cell, int]) -> Iterator[tuple[Cell, Pupil, Learner]]:
    """Yield the children who have tried a riddle in an open lesson, from the step that the list still has."""
    sessions = school_class.sessions.exclude(status=Status.ENDED).filter(topic__in=TOPICS)
    seated = Pupil.objects.filter(session__in=sessions, listed__isnull=False).select_related("pawn")
    pupils = {pupil.pk: pupil for pupil in seated}
    for game in Game.objects.filter(session__in=sessions).order_by("session"):
        if not (game.is_readable and (practised := game.state.setup.practice)):
            continue
        for index, pawn in enumerate(game.state.pawns):
            for learner in pawn.learners:
                pupil = pupils.get(learner.child)
                if not (pupil and pupil.listed_id and pupil.pawn and pupil.pawn.index == index):
                    continue
                cell = (pupil.listed_id, practised.topic)
                if practice.replaces_kept_step(learner, kept.get(cell), practised):
                    yield cell, pupil, learner


def _begin_again(write: Write, pupil: Pupil) -> None:
    """Make a game forget how far a child has come, and take their step from the list again."""
    seat = write.snapshot.seat(pupil.pawn_id)
    assert seat is not None
    assert seat.index is not None
    state = write.states[seat.table]
    if not state.over:
        learners = state.pawns[seat.index].learners
        others = [(each.child, each.began_at) for each in learners if each.child != pupil.pk]
        rule = partial(steering.set_learners, pawn=seat.index, children=others, now=write.now)
        write.play(seat.table, rule, steer="set_learners", player=seat.index, children=others)
        practice.update_learners(write, seat)
