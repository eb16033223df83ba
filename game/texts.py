"""Marking the game's English texts for translation. The classroom translates them when it shows them."""


def gettext_noop(text: str) -> str:
    """Return the text as it is. scripts/translations.py puts it in the catalogues."""
    return text
