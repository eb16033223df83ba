"""A session has games. A pawn stands for pupils. A device controls pawns.

Only `classroom.commands` writes to these, teachers aside.
"""

import secrets
from functools import cached_property
from typing import ClassVar

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from classroom import shields
from game import storage
from game.presets import Preset
from game.rules import Ending
from game.state import State

LONGEST_GAP_SECONDS = 5
LONGEST_NAME = 20
MOST_PAWNS = {Preset.CLASS: 36, Preset.TABLES: 36, Preset.TEAMS: 18, Preset.WHITEBOARD: 6}
LARGEST_TABLE = 6


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Teacher(AbstractUser):
    is_first = models.BooleanField(default=False)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["is_first"], condition=Q(is_first=True), name="one_first_teacher")
        ]


class Status(models.TextChoices):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDED = "ended"


class Session(models.Model):
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sessions")
    code = models.CharField(max_length=6)
    board_token = models.CharField(max_length=64, default=new_token, unique=True)
    control_token = models.CharField(max_length=64, default=new_token, unique=True)

    # What the teacher chose.
    language = models.CharField(max_length=8)
    preset = models.CharField(max_length=16, default=Preset.CLASS.value)
    children = models.PositiveSmallIntegerField(default=25)
    tablets = models.PositiveSmallIntegerField(default=25)
    minutes = models.PositiveSmallIntegerField(null=True, blank=True, default=25)
    quiet = models.BooleanField(default=False)
    switched_off = models.JSONField(default=list, blank=True)
    table_size = models.PositiveSmallIntegerField(default=4)
    printed = models.BooleanField(default=False)
    ending = models.CharField(max_length=8, default=Ending.FIRST.value)
    duels = models.BooleanField(default=False)
    horse = models.BooleanField(default=False)
    trade = models.BooleanField(default=False)

    status = models.CharField(max_length=8, choices=Status, default=Status.LOBBY, db_index=True)
    seated_by_hand = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)
    lesson_time = models.FloatField(default=0)
    ticked_at = models.DateTimeField(default=timezone.now)  # When `lesson_time` was true.
    watched_at = models.FloatField(default=0)  # The lesson time at which a screen was last open.
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-created_at", "-pk")
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["code"], condition=~Q(status="ended"), name="one_session_a_code")
        ]

    def __str__(self) -> str:
        return f"session {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("summary" if self.status == Status.ENDED else "dashboard", args=[self.pk])

    def now(self) -> float:
        """Lesson time. A long gap means that the server was down or asleep, and barely counts."""
        if self.status != Status.PLAYING:
            return self.lesson_time
        gap = (timezone.now() - self.ticked_at).total_seconds()
        return round(self.lesson_time + min(max(gap, 0), LONGEST_GAP_SECONDS), 3)

    @property
    def has_teams(self) -> bool:
        return self.preset in (Preset.TEAMS, Preset.WHITEBOARD)

    @property
    def has_room(self) -> bool:
        return self.pawns.count() < MOST_PAWNS[Preset(self.preset)]

    @property
    def can_be_continued(self) -> bool:
        return (
            self.status == Status.ENDED and self.printed and any(not g.state.over for g in self.games.all())
        )


class Game(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="games")
    table = models.PositiveSmallIntegerField()
    stored_setup = models.JSONField()
    stored_state = models.JSONField()
    version = models.PositiveIntegerField(default=0)  # The session's, when this game last changed.

    class Meta:
        ordering = ("table",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["session", "table"], name="one_game_a_table")
        ]

    def __str__(self) -> str:
        return f"game {self.pk}"

    @cached_property
    def state(self) -> State:
        return storage.load_state(self.stored_state, storage.load_setup(self.stored_setup))


class Device(models.Model):
    """A browser that has entered a session, known by the hash of its cookie."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="devices")
    fingerprint = models.CharField(max_length=64)
    has_control = models.BooleanField(default=False)  # It plays for every team, on the whiteboard.

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["fingerprint", "session"], name="one_device_a_browser")
        ]

    def __str__(self) -> str:
        return f"device {self.pk}"

    def controls(self, pawn: "Pawn") -> bool:
        return pawn.device_id == self.pk or (self.has_control and not pawn.is_practice)


class Pawn(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="pawns")
    shield = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField(default=1)
    device = models.ForeignKey(Device, models.SET_NULL, null=True, blank=True, related_name="pawns")
    is_practice = models.BooleanField(default=False)
    index = models.PositiveSmallIntegerField(null=True, blank=True)  # In its table's game, once that exists.
    turns = models.PositiveIntegerField(default=0)  # Counted for teams, whose members tap in rotation.

    class Meta:
        ordering = ("pk",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["session", "shield"], name="one_pawn_a_shield"),
            models.UniqueConstraint(fields=["session", "table", "index"], name="one_pawn_an_index"),
        ]

    def __str__(self) -> str:
        return f"pawn {self.pk}"

    @property
    def is_free(self) -> bool:
        """Whether it waits for a tablet, as pawns do in a game that is continued."""
        return self.device_id is None and not self.is_practice and self.session.preset != Preset.WHITEBOARD

    @property
    def names(self) -> list[str]:
        return [pupil.name for pupil in self.pupils.all()]

    @property
    def title(self) -> str:
        """What screens call it. A team, or a child who gave no name, is called after its animal."""
        names = self.names
        return names[0] if names and not self.session.has_teams else shields.title(self.shield)


class Pupil(models.Model):
    """The only place where a child's name is kept."""

    pawn = models.ForeignKey(Pawn, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=LONGEST_NAME)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"pupil {self.pk}"


class LogEntry(models.Model):
    """One command's effect on one game, or on the session as a whole. It holds ids, never names."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="log")
    number = models.PositiveIntegerField()  # The version that it gave the session.
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    lesson_time = models.FloatField()
    command = models.CharField(max_length=16)
    key = models.CharField(max_length=64, blank=True)
    detail = models.JSONField(default=dict)
    dice = models.JSONField(default=list)
    events = models.JSONField(default=list)

    class Meta:
        ordering = ("number",)
        indexes: ClassVar = [models.Index(fields=["session", "key"])]
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["session", "number"], name="one_entry_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.number}: {self.command}"
