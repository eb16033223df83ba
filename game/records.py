"""Game records: a start, dice and actions, replayed to a result. docs/rules.md has the format."""

import json
from typing import Any

from game.actions import Action, read_action, read_bag, read_number, write_action
from game.board import CASTLE, START, VALLEY, Board
from game.chance import RecordedDice
from game.engine import apply, new_game
from game.errors import IllegalActionError, MalformedError
from game.legal import legal_actions
from game.rules import Ending, Rules, Setup
from game.state import Pawn, State

SWITCHES = ("duels", "horse", "trade")


def replay(line: str | bytes) -> dict[str, Any]:
    """Replay one JSON record and return its result, or raise `MalformedError`."""
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"not JSON ({getattr(error, 'msg', error)})") from None
    record = _object(record, "a record")
    setup = Setup(_read_rules(record.get("rules", {})), _read_board(record.get("board", list(VALLEY.rows))))
    pawns = [_read_player(player, setup.board) for player in _list(record.get("players"), '"players"')]
    if not pawns:
        raise MalformedError('"players" is empty')
    dice = RecordedDice([_read_die(die) for die in _list(record.get("dice", []), '"dice"')])
    actions = [_read_action(action) for action in _list(record.get("actions", []), '"actions"')]

    state = new_game(setup, pawns)
    for index, action in enumerate(actions):
        try:
            state, _ = apply(state, action, dice, now=0)
        except IllegalActionError:
            return _result(state) | {"refused": index}
    return _result(state)


def _result(state: State) -> dict[str, Any]:
    return {
        "players": [{"at": pawn.at, "has": dict(pawn.has)} for pawn in state.pawns],
        "knights": list(state.knights),
        "over": state.over,
        "legal": [
            {"player": pawn, **write_action(action)}
            for pawn in range(len(state.pawns))
            for action in legal_actions(state, pawn)
        ],
    }


def _read_rules(value: object) -> Rules:
    rules = _object(value, '"rules"')
    if unknown := rules.keys() - {*SWITCHES, "ending"}:
        raise MalformedError(f"unknown rule: {min(unknown)!r}")
    if not all(isinstance(rules.get(switch, False), bool) for switch in SWITCHES):
        raise MalformedError(f"{', '.join(SWITCHES)} must each be true or false")
    ending = rules.get("ending", Ending.FIRST)
    if ending not in list(Ending):
        raise MalformedError(f'"ending" must be one of: {", ".join(Ending)}')
    return Rules(Ending(ending), *(rules.get(switch, False) for switch in SWITCHES))


def _read_board(value: object) -> Board:
    rows = _list(value, '"board"')
    if not all(isinstance(row, str) for row in rows):
        raise MalformedError('"board" must be a list of strings')
    return Board(tuple(rows))


def _read_player(value: object, board: Board) -> Pawn:
    player = _object(value, "a player")
    at, has = player.get("at", START), read_bag(player.get("has", {}), '"has"')
    is_knight_at_home = at == CASTLE and not has.missing_kit  # Even on a board without the Castle.
    if not isinstance(at, str) or not (at in board.neighbours or is_knight_at_home):
        raise MalformedError(f"a player stands on {at!r}, which is not on the board")
    if not has.can_be_held:
        raise MalformedError(f"no player can hold {dict(has)}")
    return Pawn(at, has)


def _read_die(value: object) -> int:
    pips = read_number(value, "a die")
    if not 1 <= pips <= 6:
        raise MalformedError(f"a die cannot show {pips}")
    return pips


def _read_action(value: object) -> Action:
    action = _object(value, "an action")
    return read_action(read_number(action.get("player"), '"player"'), action)


def _object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise MalformedError(f"{what} must be an object")
    return value


def _list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise MalformedError(f"{what} must be a list")
    return value
