"""A child's tap, and the second that passes."""

from functools import partial
from typing import Any

from classroom import presence
from classroom.commands.writing import Write, generator, writing
from classroom.models import Device, Game, Pawn, Status
from classroom.refusals import RefusalError, Why, require
from game import bots, steering
from game.actions import Action, read_action, write_action
from game.chance import FairDice
from game.engine import apply
from game.errors import MalformedError
from game.phases import Resting, Rolling, Waiting
from game.state import State

PRACTICE_THINKING_SECONDS = 2
FORGOTTEN_AFTER_SECONDS = 600


def prompt_id(pawn: Pawn, state: State) -> str:
    assert pawn.index is not None
    return f"{pawn.pk}-{state.pawns[pawn.index].prompt}"


def tap(write: Write, device: Device, prompt: str, answer: dict[str, Any]) -> None:
    owner = prompt.partition("-")[0]
    pawn = next((pawn for pawn in write.session.pawns.all() if str(pawn.pk) == owner), None)
    if pawn is None or not device.controls(pawn):
        raise RefusalError(Why.NOT_YOURS)
    if pawn.index is None:
        raise RefusalError(Why.NOT_PLAYING)
    try:
        action = read_action(pawn.index, answer)
    except MalformedError:
        raise RefusalError(Why.MALFORMED) from None
    game = write.games[pawn.table]
    require(prompt == prompt_id(pawn, game.state), Why.STALE)
    write.require_status(Status.PLAYING, why=Why.NOT_PLAYING)
    _act(write, game, action)
    if write.session.has_teams and isinstance(
        game.state.pawns[pawn.index].phase, Rolling | Waiting | Resting
    ):
        pawn.turns += 1
        pawn.save(update_fields=["turns"])
    wind_up(write)


def tick(session: int) -> None:
    """Bring a session up to the present. Any number of processes may do so at once."""
    with writing(session, "practice") as write:
        if write.session.status != Status.PLAYING:
            return
        for pawn in write.session.pawns.filter(is_practice=True):
            _let_practise(write, pawn)
        wind_up(write)
        if presence.is_watched(session):
            write.session.watched_at = write.now
        elif write.session.status == Status.PLAYING and _is_forgotten(write):
            write.set_status(Status.PAUSED)


def wind_up(write: Write) -> None:
    """Tables share one closing, and the session ends with its last game."""
    games = write.games.values()
    if all(game.state.over for game in games):
        write.set_status(Status.ENDED)
    elif all(game.state.is_decided for game in games):
        for game in games:
            if "close" in steering.may(game.state):
                write.play(game, partial(steering.close, now=write.now), steer="close")


def _is_forgotten(write: Write) -> bool:
    """A session that was left running must not gather hours."""
    return write.now - write.session.watched_at > FORGOTTEN_AFTER_SECONDS


def _let_practise(write: Write, pawn: Pawn) -> None:
    assert pawn.index is not None
    game = write.games[pawn.table]
    played = game.state.pawns[pawn.index]
    if write.now - played.asked_at >= PRACTICE_THINKING_SECONDS:
        action = bots.choose(game.state, pawn.index, generator("bot", game.table, pawn.index, played.prompt))
        if action:
            _act(write, game, action)


def _act(write: Write, game: Game, action: Action) -> None:
    dice = FairDice(generator("dice", game.table, action.pawn, game.state.pawns[action.pawn].prompt))
    rule = partial(apply, action=action, chance=dice, now=write.now)
    write.play(game, rule, dice, player=action.pawn, **write_action(action))
