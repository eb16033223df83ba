"""What differs from child to child on a tablet: their settings, and the exercises that they leave out."""

from collections.abc import Iterable

from classroom.commands.preferences import sole_child
from classroom.screens.view_types import Settings
from classroom.store.snapshot import Child, DeviceSnapshot, SessionSnapshot


def settings(snapshot: SessionSnapshot, device: DeviceSnapshot) -> Settings:
    """Return a tablet's settings. A shared one has each switch that any of its children has.

    The whiteboard is seen by all, so it takes on nobody's.
    """
    children = [] if device.has_control else device.children
    chosen = {} if sole_child(snapshot, device) else device.settings
    languages = {child.language for child in children}

    def is_on(switch: str) -> bool:
        return bool(chosen.get(switch, any(getattr(child, switch) for child in children)))

    common_language = languages.pop() if len(languages) == 1 else ""
    return {
        "language": str(chosen.get("language") or common_language or snapshot.session.language),
        "calm": is_on("calm"),
        "reads_aloud": is_on("reads_aloud"),
        "one_switch": is_on("one_switch"),
        "seated_first": is_on("seated_first"),
    }


def left_out(children: Iterable[Child]) -> frozenset[str]:
    return frozenset(key for child in children for key in child.left_out)
