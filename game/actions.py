"""What a player can do, and its JSON form in records and on the wire."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NotRequired, TypedDict, assert_never

from game.board import Route
from game.errors import MalformedError
from game.items import Bag


class Verb(StrEnum):
    ROLL = "roll"
    MOVE = "move"
    DONE = "done"
    PAY = "pay"
    BUY = "buy"
    SELL = "sell"
    PASS = "pass"  # noqa: S105
    TRAIN = "train"
    OFFER = "offer"
    ACCEPT = "accept"
    REFUSE = "refuse"
    ANOTHER = "another"
    CHOOSE = "choose"
    RIDE = "ride"
    ANSWER = "answer"
    GIVE = "give"


@dataclass(frozen=True)
class Offer:
    to: int
    give: Bag
    take: Bag


@dataclass(frozen=True)
class Action:
    pawn: int
    do: Verb
    path: Route | None = None
    item: str | None = None
    offer: Offer | None = None  # None in a list of legal actions, where it stands for any fair offer.
    face: int | None = None
    place: str | None = None
    choice: int | None = None  # An index into a riddle's choices, or into a lift's takers.


class ActionJson(TypedDict):
    """An action as records hold it and browsers send it."""

    do: Verb
    path: NotRequired[list[str]]
    item: NotRequired[str]
    face: NotRequired[int]
    place: NotRequired[str]
    choice: NotRequired[int]
    to: NotRequired[int]
    give: NotRequired[dict[str, int]]
    take: NotRequired[dict[str, int]]


def read_action(pawn: int, data: Mapping[str, Any]) -> Action:
    """Parse an action's JSON, or raise `MalformedError`. Whether it is legal is not checked here."""
    if data.get("do") not in list(Verb):
        raise MalformedError(f'"do" must be one of: {", ".join(Verb)}')
    verb = Verb(data["do"])
    match verb:
        case Verb.MOVE:
            path = data.get("path")
            if not isinstance(path, list) or not all(isinstance(spot, str) for spot in path):
                raise MalformedError('a move needs a "path": a list of squares and places')
            return Action(pawn, verb, path=tuple(path))
        case Verb.BUY | Verb.SELL:
            return Action(pawn, verb, item=_read_text(data.get("item"), f'{verb} needs an "item"'))
        case Verb.RIDE:
            return Action(pawn, verb, place=_read_text(data.get("place"), 'a ride needs a "place"'))
        case Verb.CHOOSE:
            return Action(pawn, verb, face=read_number(data.get("face"), '"face"'))
        case Verb.ANSWER | Verb.GIVE:
            return Action(pawn, verb, choice=read_number(data.get("choice"), '"choice"'))
        case Verb.OFFER:
            to = read_number(data.get("to"), '"to"')
            give, take = (read_bag(data.get(side, {}), f'"{side}"') for side in ("give", "take"))
            return Action(pawn, verb, offer=Offer(to, give, take))
        case (
            Verb.ROLL
            | Verb.DONE
            | Verb.PAY
            | Verb.PASS
            | Verb.TRAIN
            | Verb.ACCEPT
            | Verb.REFUSE
            | Verb.ANOTHER
        ):
            return Action(pawn, verb)
        case _:
            assert_never(verb)


def write_action(action: Action) -> ActionJson:
    """Return an action's JSON form, without its pawn."""
    data: ActionJson = {"do": action.do}
    if action.path is not None:
        data["path"] = list(action.path)
    if action.item is not None:
        data["item"] = action.item
    if action.face is not None:
        data["face"] = action.face
    if action.place is not None:
        data["place"] = action.place
    if action.choice is not None:
        data["choice"] = action.choice
    if offer := action.offer:
        data |= {"to": offer.to, "give": dict(offer.give), "take": dict(offer.take)}
    return data


def _read_text(value: object, complaint: str) -> str:
    if not isinstance(value, str):
        raise MalformedError(complaint)
    return value


def read_number(value: object, what: str) -> int:
    if type(value) is not int:  # isinstance would let true and false through.
        raise MalformedError(f"{what} must be a whole number")
    return value


def read_bag(value: object, what: str) -> Bag:
    if not isinstance(value, dict):
        raise MalformedError(f"{what} must map items to counts")
    return Bag({item: read_number(count, f"each count in {what}") for item, count in value.items()})
