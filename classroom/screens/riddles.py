"""The views of riddles. Only `solved` tells the right answer."""

from collections.abc import Sequence

from django.utils.translation import gettext

from classroom.screens import view_types as view
from classroom.store.snapshot import SessionSnapshot
from game.lesson.riddling import is_for_room
from game.phases import Riddling
from game.riddles.own import ErasedIllustrator, OwnIllustrator, Question
from game.riddles.riddle import Riddle
from game.riddles.topic import Illustration, Illustrator
from game.riddles.topics import TOPICS
from game.state import Pawn, State


def illustrator_for(topic: str, questions: Sequence[Question]) -> Illustrator | None:
    """Return what shows a topic's riddles. There is none once the teacher's own are deleted or damaged."""
    if topic in TOPICS:
        return TOPICS[topic]
    return OwnIllustrator(questions) if questions else None


def illustrator(snapshot: SessionSnapshot, state: State) -> Illustrator | None:
    """Return what shows a game's riddles on the screens, if it has a topic."""
    if (practice := state.setup.practice) is None:
        return None
    return snapshot.seating_memo.once(
        "illustrator", lambda: illustrator_for(practice.topic, snapshot.questions) or ErasedIllustrator()
    )


def illustration(shown: Illustration) -> view.Illustration:
    """Return an illustration in the active language."""
    words = gettext(shown.words) % shown.values if shown.words else ""
    return {"picture": shown.picture, "words": words, "speech": shown.speech}


def asked(topic: Illustrator, riddle: Riddle, *, for_room: bool) -> view.Riddle:
    return {
        "question": illustration(topic.question(riddle)),
        "choices": [illustration(topic.choice(riddle, choice)) for choice in riddle.choices],
        "is_for_room": for_room,
    }


def phase(snapshot: SessionSnapshot, state: State, pawn: Pawn, riddling: Riddling) -> view.RiddlingPhase:
    topic, riddle, struck_out = illustrator(snapshot, state), riddling.riddle, riddling.struck_out
    assert topic is not None
    return {
        "kind": "riddling",
        "riddle": asked(topic, riddle, for_room=is_for_room(state)),
        "keeper": pawn.at if pawn.knighted_at is None else "herald",
        "struck_out": list(struck_out),
        "hint": illustration(topic.hint(riddle, riddle.choices[struck_out[-1]])) if struck_out else None,
    }


def solved(topic: Illustrator, riddle: Riddle, *, was_for_room: bool) -> view.Solved:
    return {
        "solution": illustration(topic.solution(riddle)),
        "pose": riddle.right if was_for_room else None,
        "chant": [illustration(topic.beat(riddle, beat)) for beat in topic.chant(riddle)],
    }


def chanted(exercise: view.Exercise, riddle: view.Solved) -> view.Exercise:
    """Return an exercise with a solved riddle's chant, in the whole rounds nearest to its usual repeats."""
    beats, repeats = len(riddle["chant"]) or 1, exercise["repeats"]
    return {**exercise, "repeats": max(1, round(repeats / beats)) * beats, "solved": riddle}
