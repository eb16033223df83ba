"""Doing an exercise: getting ready, the count, and what is credited."""

from dataclasses import replace

from game.events import Confirmed, Counted, Passed
from game.exercises import GETTING_READY_SECONDS
from game.phases import Exercising
from game.play import Play


def begin(play: Play, pawn: int, exercise: str, reward: str) -> None:
    count_ends = play.now + GETTING_READY_SECONDS + play.setup.exercises[exercise].seconds
    play.ask(pawn, Exercising(exercise, reward, count_ends, counted=not play.rules.counting))


def end_counts(play: Play) -> None:
    for index, pawn in enumerate(play.state.pawns):
        phase = pawn.phase
        if isinstance(phase, Exercising) and not phase.counted and play.now >= phase.count_ends:
            # It is still the same prompt, so a Pass that is on its way stays good.
            play.change(index, phase=replace(phase, counted=True))
            play.tell(Counted(index))


def confirm(play: Play, pawn: int, exercise: str) -> None:
    effort, seconds = play[pawn].effort, play.setup.exercises[exercise].seconds
    play.change(
        pawn, effort=replace(effort, confirmed=effort.confirmed + 1, seconds=effort.seconds + seconds)
    )
    play.tell(Confirmed(pawn, exercise, seconds), pawn)


def pass_up(play: Play, pawn: int, exercise: str) -> None:
    effort = play[pawn].effort
    play.change(pawn, effort=replace(effort, passed=effort.passed + 1))
    play.tell(Passed(pawn, exercise), pawn)
