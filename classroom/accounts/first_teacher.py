"""The one-time link with which the first teacher makes an account."""

from django.utils.crypto import constant_time_compare, salted_hmac

from classroom.models import Teacher


def is_awaited() -> bool:
    """Return whether the first teacher's account has yet to be made."""
    # The demo's teacher has no usable password, and does not count.
    return not any(teacher.has_usable_password() for teacher in Teacher.objects.iterator())


def token() -> str:
    return salted_hmac("first teacher", "set-up", algorithm="sha256").hexdigest()


def opens(offered: str) -> bool:
    """Return whether a token is the set-up link's, and that link is still usable."""
    return constant_time_compare(offered, token()) and is_awaited()
