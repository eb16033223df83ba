"""Models for who plays in a session: devices, pawns and pupils."""

from typing import ClassVar

from django.db import models
from django.db.models import Q

from classroom import avatars
from classroom.models.classes import LONGEST_NAME, ListedPupil
from classroom.models.sessions import Session
from classroom.models.settings import ChildSettings
from game.presets import Preset


class ClaimState(models.TextChoices):
    """How far a browser is with taking a seat that exists already."""

    CHOOSING = "choosing"  # Its child gave no name, and is shown the seats that they could take.
    OFFERED = "offered"  # Its child is shown their own shield, and has to tap it.
    ASKING = "asking"  # They have tapped, and the teacher has to agree.


class Device(models.Model):
    """A browser that has entered a session, known by the hash of its cookie."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="devices")
    fingerprint = models.CharField(max_length=64)
    has_control = models.BooleanField(default=False)  # It plays for every team, on the whiteboard.
    claim_state = models.CharField(max_length=8, choices=ClaimState, blank=True)
    claimed = models.ForeignKey("Pawn", models.SET_NULL, null=True, blank=True, related_name="claims")
    # Settings chosen on a tablet that is no one child's: a team's, a shared one, or a nameless child's.
    settings = models.JSONField(default=dict, blank=True)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["fingerprint", "session"], name="one_device_a_browser")
        ]

    def __str__(self) -> str:
        return f"device {self.pk}"

    def controls(self, pawn: "Pawn") -> bool:
        return pawn.device_id == self.pk or (
            self.has_control and not pawn.is_practice and not pawn.is_removed
        )


class Pawn(models.Model):
    """A seat in a session, for a child, a team or a practice pupil. Its play is in its game's state."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="pawns")
    shield = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField(default=1)
    device = models.ForeignKey(Device, models.SET_NULL, null=True, blank=True, related_name="pawns")
    is_practice = models.BooleanField(default=False)
    index = models.PositiveSmallIntegerField(null=True, blank=True)  # In its table's game, once that exists.
    is_removed = models.BooleanField(default=False)
    has_lost_name = models.BooleanField(default=False)  # A child of it was deleted, or their name expired.

    class Meta:
        ordering = ("pk",)
        constraints: ClassVar = [
            models.UniqueConstraint(
                fields=["session", "shield"], condition=Q(is_removed=False), name="one_pawn_in_play_a_shield"
            ),
            models.UniqueConstraint(fields=["session", "table", "index"], name="one_pawn_an_index"),
        ]

    def __str__(self) -> str:
        return f"pawn {self.pk}"

    @property
    def is_free(self) -> bool:
        """Whether it waits for a tablet, as pawns do in a game that is continued."""
        is_played = self.device_id or self.is_practice or self.session.preset == Preset.WHITEBOARD
        return not (is_played or self.is_removed)

    @property
    def names(self) -> list[str]:
        return [pupil.name for pupil in self.pupils.all()]

    @property
    def own_name(self) -> str:
        """The name of the one child whom it stands for. A team has none."""
        return "" if self.session.has_teams else next(iter(self.names), "")

    @property
    def members(self) -> tuple[str, ...]:
        """The names of a team's members. Empty for any other pawn."""
        return tuple(self.names) if self.session.has_teams else ()

    @property
    def title(self) -> str:
        """What screens call it. A team, or a child who gave no name, is called after its animal."""
        return self.own_name or avatars.title(self.shield)


class Pupil(ChildSettings):
    """A named child in one session. It is the only place in a session where a child's name is kept.

    While the session is open, each child on the class's list has one, with no pawn until they take a seat.
    """

    session = models.ForeignKey(Session, models.CASCADE, related_name="pupils")
    pawn = models.ForeignKey(Pawn, models.SET_NULL, null=True, blank=True, related_name="pupils")
    listed = models.ForeignKey(ListedPupil, models.SET_NULL, null=True, blank=True, related_name="seats")
    name = models.CharField(max_length=LONGEST_NAME)  # For a listed child, a copy that is kept in step.
    is_absent = models.BooleanField(default=False)
    undo = models.JSONField(default=dict, blank=True)  # For `commands.undo`, until the session ends.

    class Meta:
        ordering = ("pk",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["session", "listed"], name="one_pupil_a_child")
        ]

    def __str__(self) -> str:
        return f"pupil {self.pk}"

    @property
    def child(self) -> "ListedPupil | Pupil":
        """The row with this child's name and settings: their entry on the class's list, if they have one."""
        return self.listed or self
