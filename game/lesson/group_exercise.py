"""Exercising all together: what the warm-up, the herald's call and the closing have in common."""

from game.events import StageChanged
from game.printed import exercising
from game.printed.step import Play
from game.stages import Leading, Stage

GATHERING_SECONDS = 10


def plan(play: Play, exercise: str, starts: float) -> Leading:
    return Leading(exercise, starts, starts + play.setup.exercises[exercise].seconds)


def change_stage(play: Play, stage: Stage) -> None:
    if isinstance(led := play.state.stage, Leading):
        _credit(play, led)
    play.change_game(stage=stage)
    play.tell(StageChanged(stage))


def _credit(play: Play, led: Leading) -> None:
    """Credit each pawn with as much of the exercise as it was there for."""
    for pawn in play.state.present:
        missed = max(0, play[pawn].present_since - led.starts) + max(0, led.ends - play.now)
        exercising.join_in(play, pawn, max(0, play.setup.exercises[led.exercise].seconds - missed))
