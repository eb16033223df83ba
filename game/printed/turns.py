"""Whose turn it is, who becomes a knight, and when the game ends."""

from game.board import CASTLE
from game.events import Knighted
from game.lesson import group_exercise, schedule
from game.phases import Resting, Rolling, Trading, Waiting
from game.printed.step import StepBuilder
from game.rules import Pace
from game.stages import Ceremony, Playing


def end_turn(step: StepBuilder, pawn: int) -> None:
    step.update_pawn(pawn, turns=step[pawn].turns + 1)
    if step[pawn].knighted_at is None:
        step.ask(pawn, Rolling() if step.rules.pace is Pace.TOGETHER else Waiting())
    elif step.setup.has_quests and step.rules.pace is Pace.TOGETHER:
        step.ask(pawn, Resting(until=step.free_from + step.rules.rest))
    else:
        step.ask(pawn, Resting())


def settle(step: StepBuilder) -> None:
    """Finish a step: dub new knights, then end the game or find who plays next."""
    if step.state.bell_has_rung:
        return
    first = step.state.turn or 0  # Of two new knights, the one whose turn it is comes first.
    for pawn in sorted(step.changed, key=lambda pawn: (pawn < first, pawn)):
        if step[pawn].is_seeking and not step[pawn].has.missing_kit:
            _dub(step, pawn)
    if step.state.is_decided:
        _end(step)
    if step.rules.pace is Pace.IN_TURNS and not step.state.bell_has_rung:
        _hand_over(step)


def _dub(step: StepBuilder, pawn: int) -> None:
    step.update_pawn(pawn, at=CASTLE, knighted_at=step.now, lift=False)
    step.update_state(knights=(*step.state.knights, pawn))
    if step.rules.one_kit and step[pawn].phase == Waiting():
        step.ask(pawn, Resting())  # It has no turn to end, and the next child of its team keeps their go.
    else:
        end_turn(step, pawn)
    step.emit(Knighted(pawn), pawn)


def _end(step: StepBuilder) -> None:
    if not step.rules.shape:
        step.update_state(turn=None)
        group_exercise.change_stage(step, Ceremony())
    elif step.rules.closes_early and isinstance(step.state.stage, Playing):  # A call finishes first.
        schedule.ring_bell(step, step.now)


def _hand_over(step: StepBuilder) -> None:
    turn = step.state.turn
    if turn is not None:
        if isinstance(step[turn].phase, Trading) and not step.state.others_seeking(turn):
            end_turn(step, turn)
        if _takes_turns(step, turn) and step[turn].phase not in (Waiting(), Resting()):
            return
    count = len(step.state.pawns)
    first = 0 if turn is None else turn + 1
    following = next((n % count for n in range(first, first + count) if _takes_turns(step, n % count)), None)
    step.update_state(turn=following)
    if following is not None:
        is_seeking = step[following].is_seeking
        step.ask(following, Rolling() if is_seeking else Resting(until=step.free_from + step.rules.rest))


def _takes_turns(step: StepBuilder, pawn: int) -> bool:
    """Return whether a pawn has turns: to seek the kit or, as a knight, to lead a quest."""
    return step[pawn].is_seeking or (step.setup.has_quests and not step[pawn].is_benched)
