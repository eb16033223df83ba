"""The exceptions that the rules raise."""


class MalformedError(ValueError):
    """Input that cannot be read as a board, an action, a record or a stored game."""


class IllegalActionError(Exception):
    """A well-formed action that the rules do not allow now."""
