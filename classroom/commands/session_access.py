"""Who may come in to one session: its lock, its secret links and its paired phone."""

from django.conf import settings

from classroom.commands import joining
from classroom.models import new_token
from classroom.refusals import RefusalCode, require
from classroom.sessions import addresses
from classroom.store.transaction import Write
from game.presets import Preset


def lock(write: Write) -> None:
    write.session.is_locked = True


def unlock(write: Write) -> None:
    write.session.is_locked = False


def pick_address(write: Write, address: str) -> None:
    """Choose which of this machine's addresses is shown for tablets to join."""
    require(address in addresses.for_tablets(settings.RYCERZE_BOUND_TO))
    write.session.address = address


def take_control(write: Write, fingerprint: str) -> None:
    """Let a browser play for every team."""
    require(write.session.preset == Preset.WHITEBOARD)
    if not write.session.devices.filter(fingerprint=fingerprint).update(has_control=True):
        joining.add_device(write, fingerprint, has_control=True)


def revoke_links(write: Write) -> None:
    """Shut out every screen that came in by the classroom screen's link or the control link."""
    write.session.board_token, write.session.control_token = new_token(), new_token()
    write.session.devices.filter(has_control=True).delete()


def pair_phone(write: Write, token: str) -> None:
    """Use up the pairing link, and make a new phone token, which shuts out any earlier phone."""
    require(token == write.session.pairing_token, RefusalCode.GONE)
    unpair_phone(write)


def unpair_phone(write: Write) -> None:
    write.session.pairing_token, write.session.phone_token = new_token(), new_token()
