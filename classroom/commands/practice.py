"""A lesson's topic: setting it up, telling the game each child's step, and keeping the steps afterwards."""

from functools import partial
from statistics import median_low

from classroom.commands.chance import generator
from classroom.models import LessonQuestions, Pupil, Result, Session
from classroom.store.snapshot import Seat
from classroom.store.transaction import GameWrite
from game import steering
from game.lesson.riddling import is_for_room
from game.presets import Preset
from game.riddles import own
from game.riddles.learner import NOBODY, Learner
from game.riddles.practice import Practice
from game.riddles.topics import TOPICS
from game.rules import Pace


def begin(session: Session) -> Practice | None:
    """Return what a starting session practises. A set of the teacher's own is copied for it."""
    seed = generator("riddles").getrandbits(32)
    if session.topic in TOPICS:
        first = TOPICS[session.topic].first_step(session.age)
        present = session.pupils.filter(is_absent=False, listed__isnull=False)
        steps = [kept.get(session.topic, first) for kept in present.values_list("listed__steps", flat=True)]
        median = median_low(steps or [first])
        room_step = _room_step(session, median) if Preset(session.preset).pace is Pace.IN_TURNS else median
        return Practice(session.topic, seed, session.language, first, room_step, median_step=median)
    if session.topic == own.OWN and (chosen := session.question_set):
        LessonQuestions.objects.create(
            session=session, question_set=chosen, stored_questions=chosen.stored_questions
        )
        return Practice(own.OWN, seed, session.language, questions=own.numbered(chosen.questions))
    return None


def _room_step(session: Session, median: int) -> int:
    """Return where the room ended its last lesson in the topic, or the children's median if that has moved.

    The room's answers move no child's step, so a class that never has tablets would otherwise never go up.
    """
    played = Result.objects.of_children().filter(pawn__session__topic=session.topic).values("pawn__session")
    last = session.school_class.sessions.filter(pk__in=played).first() if session.school_class else None
    states = [game.state for game in last.games.all() if game.is_readable] if last else []
    reached = [
        state.room.step if state.room else practice.room_step
        for state in states
        if (practice := state.setup.practice) and practice.median_step == median
    ]
    return median_low(reached or [median])


def update_learners(write: GameWrite, seat: Seat) -> None:
    """Tell the game who a pawn's children are, and their steps, if either has changed.

    It runs before each tap, so joining, changing teams and the teacher setting a step need nothing more.
    """
    assert seat.index is not None
    state = write.states[seat.table]
    if (practice := state.setup.practice) is None or is_for_room(state):
        return
    children = [(child.pk, child.step or practice.first_step) for child in seat.children]
    known = [(each.child, each.began_at) for each in state.pawns[seat.index].learners if each.child != NOBODY]
    if children != known:
        rule = partial(steering.set_learners, pawn=seat.index, children=children, now=write.now)
        write.play(seat.table, rule, steer="set_learners", player=seat.index, children=children)


def replaces_kept_step(learner: Learner, kept: int | None, practice: Practice) -> bool:
    """Return whether a child has tried a riddle, and began at the step that the list still has for them."""
    return learner.tried > 0 and learner.began_at == (kept or practice.first_step)


def keep_steps(write: GameWrite) -> None:
    """Put the step that each child reached on the class's list, unless the teacher has set another since."""
    for table, state in write.states.items():
        if (practice := state.setup.practice) is None or practice.topic not in TOPICS:
            continue
        learners = {
            each.child: each
            for seat, pawn in zip(write.snapshot.seats_at(table), state.pawns, strict=False)
            for each in pawn.learners
            if any(child.pk == each.child for child in seat.children)
        }
        for pupil in Pupil.objects.filter(pk__in=learners).select_related("listed"):
            child, learner = pupil.listed, learners[pupil.pk]
            if child and replaces_kept_step(learner, child.steps.get(practice.topic), practice):
                child.steps[practice.topic] = learner.step
                child.save(update_fields=["steps"])
