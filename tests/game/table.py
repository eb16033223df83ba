"""A game on the table, for tests that read like the rulebook."""

from game.actions import read_action
from game.board import START, VALLEY, Board
from game.chance import RecordedDice
from game.engine import advance, apply, new_game
from game.items import KIT, Bag
from game.legal import legal_actions
from game.lesson.exercise_choice import without
from game.rules import Pace, Rules, Setup
from game.state import Pawn

TOGETHER = Pace.TOGETHER


def player(at=START, **has):
    return Pawn(at, Bag(has))


def kit(but=None):
    return {card: 1 for card in KIT if card != but}


class Table:
    """A game under test. `drawing` is the board's rows, separated by whitespace. Keywords are the rules."""

    def __init__(self, drawing, *players, switched_off=(), **rules):
        board = Board(tuple(drawing.split())) if drawing else VALLEY
        self.sit_down(without(Setup(Rules(**rules), board), switched_off), players or [player()])

    @classmethod
    def of(cls, setup, pawns):
        table = cls.__new__(cls)
        table.sit_down(setup, [player()] * pawns)
        return table

    def sit_down(self, setup, players):
        self.now = 0
        self.state = new_game(setup, players)
        self.events = ()

    def __getitem__(self, pawn):
        return self.state.pawns[pawn]

    def do(self, verb, *dice, by=None, **details):
        """Act, by default as the pawn whose turn it is. Exactly the given dice must be used."""
        unrolled = iter(dice)
        action = read_action(self._pawn(by), {"do": verb, **details})
        self.state, self.events = apply(self.state, action, RecordedDice(unrolled), self.now)
        assert not list(unrolled)
        return self

    def roll(self, *dice, by=None):
        return self.do("roll", *dice, by=by)

    def move(self, path, *dice, by=None):
        return self.do("move", *dice, by=by, path=path.split())

    def go(self, path, by=None):
        """Roll just enough for the path, and take it."""
        return self.roll(len(path.split()), by=by).move(path, by=by)

    def wait(self, seconds):
        return self.wait_until(self.now + seconds)

    def wait_until(self, now):
        self.now = now
        self.state, self.events = advance(self.state, now)
        return self

    def teacher(self, command, *arguments):
        self.state, self.events = command(self.state, *arguments, self.now)
        return self

    def legal(self, by=None):
        return legal_actions(self.state, self._pawn(by))

    def verbs(self, by=None):
        return {action.do for action in self.legal(by)}

    def routes(self, by=None):
        return {" ".join(action.path) for action in self.legal(by) if action.path}

    def items(self, by=None):
        return {action.item for action in self.legal(by) if action.item}

    def exercise(self, pawn=0):
        return self.state.setup.exercises[self[pawn].phase.exercise]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _pawn(self, by):
        return (self.state.turn or 0) if by is None else by
