"""Taking back what was done in a child's name, when it turns out that somebody else had tapped it."""

from typing import Any

from classroom.models import Pupil
from classroom.models.settings import SETTINGS


def change(pupil: Pupil, device: int | None, **values: Any) -> None:
    """Change a child's settings or absence from a tablet, and remember what they were before that tablet."""
    before = pupil.undo["before"] if pupil.undo.get("device", 0) == device else {}
    pupil.undo = {
        "device": device,
        "before": {name: getattr(_row(pupil, name), name) for name in values} | before,
    }
    _store(pupil, values)


def take_back(pupil: Pupil, device: int | None) -> dict[str, Any]:
    """Restore what this tablet changed about a child, and return the values that it had given."""
    if pupil.undo.get("device", 0) != device:
        return {}
    before, pupil.undo = pupil.undo["before"], {}
    given = {name: getattr(_row(pupil, name), name) for name in before}
    _store(pupil, before)
    return given


def _row(pupil: Pupil, name: str) -> object:
    return pupil.child if name in SETTINGS else pupil


def _store(pupil: Pupil, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(_row(pupil, name), name, value)
    pupil.save()
    if pupil.listed:
        pupil.listed.save(update_fields=[name for name in values if name in SETTINGS])
