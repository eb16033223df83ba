"""Exercising all together: what the warm-up, the herald's call and the closing have in common."""

from game.events import StageChanged
from game.printed import exercising
from game.printed.step import StepBuilder
from game.stages import Leading, Playing, Stage

GATHERING_SECONDS = 10


def plan(step: StepBuilder, exercise: str, starts: float) -> Leading:
    """Return the stage in which the class does this exercise from `starts`."""
    return Leading(exercise, starts, starts + step.setup.exercises[exercise].seconds)


def change_stage(step: StepBuilder, stage: Stage) -> None:
    """Move to a new stage. If a group exercise was running, credit it to the pawns first."""
    if isinstance(led := step.state.stage, Leading):
        _credit(step, led)
    step.update_state(stage=stage)
    step.emit(StageChanged(stage))


def resume(step: StepBuilder, at: float) -> None:
    """Go back to play. Each pawn's wait begins anew, since none could act meanwhile."""
    change_stage(step, Playing())
    for pawn in step.state.present:
        step.update_pawn(pawn, asked_at=at)


def _credit(step: StepBuilder, led: Leading) -> None:
    """Credit each pawn with as much of the exercise as it was there for."""
    for pawn in step.state.present:
        missed = max(0, step[pawn].present_since - led.starts) + max(0, led.ends - step.now)
        exercising.join_in(step, pawn, max(0, step.setup.exercises[led.exercise].seconds - missed))
