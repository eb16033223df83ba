"""The ceremony's timetable. Every screen plays it by the seconds since the session's end."""

from classroom.screens import view_types as view
from classroom.store.snapshot import SessionSnapshot

# Each is whole bars of the tune, which are two seconds long.
FINALE_SECONDS = 8
OATH_SECONDS = 24
SECONDS_A_NAME = 2
MOST_SECONDS_FOR_NAMES = 50  # A larger class shares them.


def timetable(snapshot: SessionSnapshot) -> view.Ceremony:
    """Return when the ceremony starts and how long each part takes, for all of a session's tables."""
    names = sum(len(seat.members) or 1 for seat in snapshot.seats if not seat.is_removed)
    return {
        "starts": snapshot.session.ceremony_starts,
        "finale": FINALE_SECONDS if snapshot.session.chapter else 0,
        "oath": OATH_SECONDS,
        "names": min(names * SECONDS_A_NAME, MOST_SECONDS_FOR_NAMES),
    }
