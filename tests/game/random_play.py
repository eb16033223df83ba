"""Picking actions at random, for the tests that play many games."""

from dataclasses import replace

from game.actions import Offer, Verb
from game.items import ITEMS, Bag
from game.legal import legal_actions


def all_legal(state):
    return [action for pawn in range(len(state.pawns)) for action in legal_actions(state, pawn)]


def with_terms(state, action, random):
    """Give an offer random terms, which need not be fair. Other actions are returned unchanged."""
    if action.do is not Verb.OFFER:
        return action
    other = random.randrange(len(state.pawns))
    held = (sorted(state.pawns[pawn].has) or ITEMS for pawn in (action.pawn, other))
    give, take = (Bag({random.choice(items): random.randint(0, 1)}) for items in held)
    return replace(action, offer=Offer(other, give, take))


def any_action(state, random):
    """Pick a legal action, but seldom a pass, or hardly any exercise would last until its count ends."""
    legal = all_legal(state)
    eager = [action for action in legal if action.do not in (Verb.PASS, Verb.ANOTHER)]
    choices = eager if random.random() < 0.85 else legal
    return with_terms(state, random.choice(choices), random) if choices else None
