"""The ceremony's honours. Each child is named for something true that they did, and nobody is ranked."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from game.events import Answered, Exchanged
from game.items import KIT, NOTHING, Bag
from game.state import Pawn, State

WORTH_NAMING = 2  # The least count for an honour, since "one lift" would be faint praise.
LONG_WALK = 10  # The least steps for an honour, since a single roll gives several.


class Deed(StrEnum):
    GAVE_LIFTS = "gave_lifts"
    WENT_ON_QUESTS = "went_on_quests"
    KEPT_RETURNING = "kept_returning"  # To `place`, `count` times.
    EXERCISED = "exercised"
    EXPLORED = "explored"  # `count` different places.
    MOVED = "moved"  # For `count` whole minutes.
    WALKED = "walked"  # `count` steps.
    JOINED = "joined"  # Took part. The fallback: it has no count, and is true of everyone.


@dataclass(frozen=True)
class Honour:
    kind: Deed
    count: int = 0
    place: str | None = None


def honours(state: State) -> tuple[Honour, ...]:
    """Return an honour for each pawn. The kinds are spread out, so that few counts can be compared."""
    earned = [_earned(pawn) for pawn in state.pawns]
    given: Counter[Deed] = Counter()
    chosen = {}
    for pawn in sorted(range(len(earned)), key=lambda pawn: len(earned[pawn])):
        chosen[pawn] = min(earned[pawn], key=lambda honour: given[honour.kind])
        given[chosen[pawn].kind] += 1
    return tuple(chosen[pawn] for pawn in range(len(earned)))


def winning_cards(state: State, pawn: int) -> list[str]:
    """Return the cards that completed a knight's kit, in a game with no quests or closing after it."""
    gained: Bag = NOTHING
    for event in state.pawns[pawn].story if pawn in state.knights else ():
        if isinstance(event, Exchanged):
            gained = event.gained
        elif isinstance(event, Answered) and event.accepted:
            gained = event.offer.take if event.pawn == pawn else event.offer.give
    return [card for card in KIT if card in gained]


def _earned(pawn: Pawn) -> list[Honour]:
    haunt = max(sorted(pawn.visits), key=pawn.visits.count, default=None)
    deeds = [
        Honour(Deed.GAVE_LIFTS, pawn.lifts_given),
        Honour(Deed.WENT_ON_QUESTS, pawn.quests),
        Honour(Deed.KEPT_RETURNING, max(pawn.visits.values(), default=0), haunt),
        Honour(Deed.EXERCISED, pawn.effort.confirmed),
        Honour(Deed.EXPLORED, len(pawn.visits)),
    ]
    if pawn.steps >= LONG_WALK:
        deeds.append(Honour(Deed.WALKED, pawn.steps))
    if pawn.effort.confirmed:  # Otherwise nothing shows that the child did move.
        deeds.append(Honour(Deed.MOVED, int(pawn.effort.seconds + pawn.effort.led_seconds) // 60))
    return [honour for honour in deeds if honour.count >= WORTH_NAMING] or [Honour(Deed.JOINED)]
