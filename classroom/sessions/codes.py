"""Join codes: making them, reading them as children type them, and slowing down guessers."""

import secrets
import unicodedata

from django.core.cache import cache

from classroom.models import Session, Status
from classroom.refusals import RefusalCode, RefusalError, require

WRONG_CODES_A_MINUTE = 300  # For each address, behind which a whole school may be mistyping.
LOOK_ALIKES = str.maketrans("OoIil|ZzSsB", "00111122558")


def new_code() -> str:
    while True:
        code = str(100_000 + secrets.randbelow(900_000))
        if not Session.objects.filter(code=code).exclude(status=Status.ENDED).exists():
            return code


def read_code(typed: str) -> str:
    """Normalise a typed code: turn look-alike letters into digits, and drop spaces and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKC", typed).translate(LOOK_ALIKES) if c.isalnum())


def find_session(typed: str, address: str, fingerprint: str) -> Session:
    """Return the open session with this code, or refuse. Wrong codes are rate-limited by IP address."""
    found = Session.objects.filter(code=read_code(typed)).exclude(status=Status.ENDED)
    if seated := found.filter(devices__fingerprint=fingerprint).first():
        return seated
    key = f"wrong-codes:{address}"
    require(cache.get(key, 0) < WRONG_CODES_A_MINUTE, RefusalCode.TOO_MANY_TRIES)
    if session := found.first():
        return session
    if not cache.add(key, 1, timeout=60):
        cache.incr(key)
    raise RefusalError(RefusalCode.WRONG_CODE)
