"""The vote: once in a chapter, the class chooses with its bodies how to finish the building."""

from dataclasses import replace
from math import inf

from game.events import Voted
from game.lesson import group_exercise
from game.phases import Exercising, Resting
from game.printed.step import StepBuilder
from game.stages import Voting
from game.state import State

OPTIONS = 2
VOTING_SECONDS = 30
WINNER_SECONDS = 5


def begin_if_due(step: StepBuilder, at: float) -> bool:
    """Put the vote at the time `at`, if it is due and fits before the bell. Return whether it was put."""
    due, bell, ends = step.state.vote_due, step.state.bell, at + VOTING_SECONDS
    if due is None or at < due or (bell is not None and ends > bell):
        return False
    step.update_state(vote_due=None)
    group_exercise.change_stage(step, Voting(at, ends))
    _put_off(step, VOTING_SECONDS)
    return True


def is_open(state: State) -> bool:
    """Return whether the vote has been put, and waits for the teacher to name its winner."""
    was_put = state.setup.rules.vote_after is not None and state.vote_due is None
    return was_put and state.choice is None and not state.over


def decide(step: StepBuilder, choice: int) -> None:
    """Take the winner. If the class is still voting, it is shown the winner, and then play resumes."""
    step.update_state(choice=choice)
    step.emit(Voted(choice))
    if isinstance(voting := step.state.stage, Voting):
        ends = min(step.now + WINNER_SECONDS, step.state.bell or inf)
        _put_off(step, ends - voting.ends)
        group_exercise.change_stage(step, Voting(voting.starts, ends))


def _put_off(step: StepBuilder, seconds: float) -> None:
    """Move the herald's next call, and each count and rest, so that the vote takes no time from them."""
    if (due := step.state.herald_due) is not None:
        step.update_state(herald_due=due + seconds)
    for index, pawn in enumerate(step.state.pawns):
        match phase := pawn.phase:
            case Exercising(counted=False):
                step.update_pawn(index, phase=replace(phase, count_ends=phase.count_ends + seconds))
            case Resting() if phase.until is not None:
                step.update_pawn(index, phase=Resting(phase.until + seconds))
