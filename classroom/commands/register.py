"""The register: which children a session knows, and who a typed name stands for."""

from django.db.models import QuerySet

from classroom import names
from classroom.models import Pupil, Session
from classroom.refusals import RefusalCode, require
from classroom.store import scrubbing


def add_class_list(session: Session) -> None:
    """Give each child on the class's list a row in the session, if they have none."""
    if session.school_class:
        missing = session.school_class.pupils.exclude(seats__session=session)
        Pupil.objects.bulk_create(
            Pupil(session=session, listed=listed, name=listed.name) for listed in missing
        )


def find(session: Session, name: str) -> Pupil | None:
    """Return the child with a typed name. A listed name may be typed without its accents."""
    pupils = sorted(session.pupils.all(), key=lambda pupil: pupil.listed_id is None)
    if exact := next((pupil for pupil in pupils if names.key(pupil.name) == names.key(name)), None):
        return exact
    listed, plain = [pupil for pupil in pupils if pupil.listed_id], names.plain_key(name)
    alike = [pupil for pupil in listed if names.plain_key(pupil.name) == plain]
    if len(alike) == 1:
        return alike[0]
    # "Jan" for "Jan N."
    is_shortened = any(names.plain_key(pupil.name).startswith(f"{plain} ") for pupil in listed)
    require(not (alike or is_shortened), RefusalCode.WHICH_CHILD)
    return None


def find_or_add(session: Session, name: str) -> Pupil:
    return find(session, name) or session.pupils.create(name=name)


def unseat(pupils: QuerySet[Pupil]) -> None:
    """Take children off their pawn. A listed child stays on the register, and a typed name is erased."""
    erase(pupils.filter(listed=None))
    pupils.update(pawn=None)


def erase(pupils: QuerySet[Pupil]) -> None:
    """Delete these rows, and have any typed names among them erased from the database's files."""
    if pupils.filter(listed=None).exists():
        scrubbing.schedule()
    pupils.delete()
