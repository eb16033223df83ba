"""The server's refusals. Each has a code for programs and a translated message for people."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class RefusalCode(TextChoices):
    MALFORMED = "malformed", _("That message makes no sense here.")
    ILLEGAL = "illegal", _("That cannot be done now.")
    STALE = "stale", _("That has been done already.")
    NOT_YOURS = "not_yours", _("This screen cannot do that.")
    NOT_PLAYING = "not_playing", _("The game is not running now.")
    GONE = "gone", _("This screen is no longer in the game.")
    FAILED = "failed", _("That could not be saved. Please try again.")
    TOO_FAST = "too_fast", _("That was too many taps. Wait a moment.")
    LOCKED = "locked", _("This game takes nobody new now. Ask your teacher.")
    WRONG_CODE = "wrong_code", _("No game has that code. Look at the big screen and try again.")
    TOO_MANY_TRIES = "too_many_tries", _("That was a lot of tries. Wait a minute and try again.")
    FULL = "full", _("There is no room left here. Ask your teacher what to do.")
    NAME_TAKEN = "name_taken", _("Somebody has that name already. Add one more letter to yours.")
    WHICH_CHILD = "which_child", _("More than one child could be called that. Tap your name.")
    NAME_TOO_LONG = "name_too_long", _("That name is a little too long. Try a shorter one.")
    SHIELD_TAKEN = "shield_taken", _("Somebody was quicker. Pick another one.")


class RefusalError(Exception):
    def __init__(self, code: RefusalCode) -> None:
        super().__init__(code.value)
        self.code = code


def require(condition: object, code: RefusalCode = RefusalCode.ILLEGAL) -> None:
    """Raise `RefusalError` with this code unless the condition is true."""
    if not condition:
        raise RefusalError(code)
