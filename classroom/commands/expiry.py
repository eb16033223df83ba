"""What goes by itself with time: the names in old sessions, and lobbies that were never started."""

import logging
from datetime import timedelta

from django.db.models import Q

from classroom.commands import deletion, ending, question_sets
from classroom.models import Pupil, Retention, Session, Status
from classroom.refusals import RefusalError
from classroom.store import pacing, presence, trusted_time
from classroom.store.transaction import writing

SESSIONS_A_STEP = 10
LOBBY_LASTS = timedelta(days=4)  # Teams that are made on Friday are there on Monday.

logger = logging.getLogger(__name__)


def expire_names() -> None:
    """Take the names out of old sessions, and the teacher's own questions, which may hold names too.

    Class lists and sets of questions stay until their teachers delete them.
    """
    oldest = trusted_time.read() - timedelta(days=Retention.current().days)
    has_names = Q(pupils__isnull=False) | Q(lesson_questions__isnull=False)
    expired = Session.objects.filter(has_names, created_at__lt=oldest).distinct()
    found = list(expired.order_by("pk").values_list("pk", flat=True))
    for first in range(0, len(found), SESSIONS_A_STEP):
        some = found[first : first + SESSIONS_A_STEP]
        with deletion.step(Session.objects.filter(pk__in=some)):
            for session in some:
                question_sets.take_out_of(session)
            deletion.erase_names(Pupil.objects.filter(session__in=some))


def close_old_lobbies() -> None:
    """End the old lobbies that no screen shows, since a lobby's code opens its class's list of names."""
    old = Session.objects.filter(status=Status.LOBBY, created_at__lt=trusted_time.read() - LOBBY_LASTS)
    for session in list(old.values_list("pk", flat=True)):
        if presence.is_watched(session):
            continue
        try:
            with pacing.step(), writing(session, "end") as write:
                ending.close_lobby(write)
                # As if it had ended long ago, so that its screen's link leads on to no other lesson.
                write.session.ticked_at = write.session.created_at.timestamp()
        except RefusalError:
            pass  # It has just been started or deleted.
        except Exception:  # One damaged session must not keep the others open.
            logger.exception("Session %s could not be closed", session)
