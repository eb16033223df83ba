"""What decoding a lesson's damaged JSON can raise: a game, a log entry or its copy of the questions."""

from game.errors import MalformedError

DAMAGE = (MalformedError, AttributeError, LookupError, TypeError, ValueError)
