"""What a game practises, and the riddles that its lesson draws from."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from game.riddles import own
from game.riddles.riddle import Riddle
from game.riddles.topics import TOPICS

RIDDLES_A_STEP = 24  # Enough that a child seldom meets one twice, and so few that classmates meet the same.
TRIES_FOR_A_NEW_ONE = 5
ROOM_CHOICES = 3  # As many as there are poses.


@dataclass(frozen=True)
class Practice:
    """A game's topic. Its riddles follow from `seed`, since the herald asks some when no die is rolled."""

    topic: str  # A key of `TOPICS`, or `own.OWN`.
    seed: int = 0
    language: str = "pl"  # The one that the class learns in, whatever a child's tablet shows.
    first_step: int = 1  # For a child who has no step of their own yet.
    room_step: int = 1  # For the riddles that the whole room answers.
    questions: tuple[own.NumberedQuestion, ...] = ()  # The teacher's own.
    median_step: int = 1  # Of the children's at the start, so that the next lesson can tell if it has moved.

    def __post_init__(self) -> None:
        if not (self.questions if self.topic == own.OWN else self.topic in TOPICS):
            raise ValueError(f"there is no topic {self.topic!r} with any riddles")

    def __hash__(self) -> int:
        """Leave out the questions, which are slow to hash. The decks are cached by practice."""
        return hash((self.topic, self.seed))

    @property
    def top_step(self) -> int:
        return 1 if self.topic == own.OWN else len(TOPICS[self.topic].steps)

    def draw(self, step: int, asker: object, number: int) -> Riddle:
        """Return someone's riddle with this number. Each goes round the deck from a place of their own."""
        deck = _deck(self, step)
        return deck[(self.generator(asker).randrange(len(deck)) + number) % len(deck)]

    def generator(self, *position: object) -> Random:
        return Random(repr((self.seed, *position)))


@lru_cache(maxsize=512)
def _deck(practice: Practice, step: int) -> tuple[Riddle, ...]:
    """Make a lesson's different riddles at a step."""
    generator = practice.generator("deck", step)
    if practice.topic == own.OWN:
        riddles = own.riddles(practice.questions, generator)
        return tuple(generator.sample(riddles, len(riddles)))
    made = {}
    for _ in range(RIDDLES_A_STEP * TRIES_FOR_A_NEW_ONE):
        riddle = TOPICS[practice.topic].make(step, generator, practice.language)
        made[riddle.subject] = riddle
        if len(made) == RIDDLES_A_STEP:
            break
    return tuple(made.values())
