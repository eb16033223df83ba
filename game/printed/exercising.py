"""Doing an exercise: getting ready, the count, and what is credited."""

from dataclasses import replace

from game.events import Confirmed, Counted, Passed
from game.exercises import GETTING_READY_SECONDS
from game.lesson import castle
from game.lesson.exercise_choice import VIGOROUS_IN_A_ROW
from game.phases import Exercising
from game.printed.step import Play


def begin(play: Play, pawn: int, exercise: str, reward: str | None = None) -> None:
    count_ends = play.free_from + GETTING_READY_SECONDS + play.setup.exercises[exercise].seconds
    remember(play, pawn, (*play.state.recent_for(pawn)[-VIGOROUS_IN_A_ROW:], exercise))
    play.ask(pawn, Exercising(exercise, reward, count_ends, counted=not play.rules.counting))


def remember(play: Play, pawn: int, recent: tuple[str, ...]) -> None:
    if play.rules.joining_in:
        play.change_game(recent=recent)
    else:
        play.change(pawn, recent=recent)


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
    castle.lay_stone(play)
    if play.rules.joining_in:
        for other in play.state.present:
            if other != pawn:
                join_in(play, other, seconds)


def join_in(play: Play, pawn: int, seconds: float) -> None:
    effort = play[pawn].effort
    play.change(pawn, effort=replace(effort, led_seconds=effort.led_seconds + seconds))


def pass_up(play: Play, pawn: int, exercise: str) -> None:
    effort = play[pawn].effort
    play.change(pawn, effort=replace(effort, passed=effort.passed + 1))
    play.tell(Passed(pawn, exercise), pawn)
