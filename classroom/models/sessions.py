"""The session model, with its statuses, limits and clock."""

import secrets
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from classroom.models.classes import SchoolClass
from classroom.models.questions import QuestionSet
from game.presets import PAWNS, Preset
from game.riddles.own import OWN
from game.rules import Ending

if TYPE_CHECKING:
    from classroom.models.seats import Pawn

LONGEST_GAP_SECONDS = 5
TEAM_PRESETS = (Preset.TEAMS, Preset.WHITEBOARD)
LARGEST_TABLE = PAWNS[Preset.TABLES][-1]
# The most pawns in a whole session. Only at tables is that more than one board holds.
MOST_PAWNS = {preset: pawns[-1] for preset, pawns in PAWNS.items()} | {Preset.TABLES: PAWNS[Preset.CLASS][-1]}


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Status(models.TextChoices):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDED = "ended"


def lesson_time_now(status: str, lesson_time: float, ticked_at: float) -> float:
    """Return the seconds played so far. A long gap means that the server was down, and barely counts."""
    if status != Status.PLAYING:
        return lesson_time
    gap = timezone.now().timestamp() - ticked_at
    return round(lesson_time + min(max(gap, 0), LONGEST_GAP_SECONDS), 3)


class Session(models.Model):
    """One lesson: its join code and secret links, the teacher's settings, its status and its clock."""

    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sessions")
    school_class = models.ForeignKey(
        SchoolClass, models.CASCADE, null=True, blank=True, related_name="sessions"
    )
    code = models.CharField(max_length=6)
    board_token = models.CharField(max_length=64, default=new_token, unique=True)
    control_token = models.CharField(max_length=64, default=new_token, unique=True)
    pairing_token = models.CharField(max_length=64, default=new_token, unique=True)  # Good for one phone.
    phone_token = models.CharField(max_length=64, default=new_token)  # What the paired phone holds.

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
    topic = models.CharField(max_length=32, blank=True)  # A topic's key, "own" for a set, or empty for none.
    question_set = models.ForeignKey(
        QuestionSet, models.SET_NULL, null=True, blank=True, related_name="sessions"
    )
    age = models.PositiveSmallIntegerField(null=True, blank=True)  # The class's. It gives the first step.
    chapter = models.CharField(max_length=32, blank=True)  # A chapter's key, or empty for none.

    status = models.CharField(max_length=8, choices=Status, default=Status.LOBBY, db_index=True)
    seated_by_hand = models.BooleanField(default=False)
    has_made_teams = models.BooleanField(default=False)  # Then a newcomer joins one, and founds none.
    is_stopped = models.BooleanField(default=False)  # It ended with Stop for today, and has no ceremony.
    is_locked = models.BooleanField(default=False)
    is_muted = models.BooleanField(default=False)
    address = models.CharField(max_length=64, blank=True)  # The one that the teacher picked for tablets.
    version = models.PositiveIntegerField(default=0)
    # The version at the last change to more than games and the clock.
    seating_version = models.PositiveIntegerField(default=0)
    lesson_time = models.FloatField(default=0)
    ticked_at = models.FloatField(default=0)  # The Unix time at which `lesson_time` was true, or of the end.
    watched_at = models.FloatField(default=0)  # The lesson time at which a screen was last open.
    ceremony_starts = models.FloatField(default=0)  # In seconds since the end. The teacher can move it.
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
        """Return the lesson time: the seconds played so far."""
        return lesson_time_now(self.status, self.lesson_time, self.ticked_at)

    @property
    def has_teams(self) -> bool:
        return self.preset in TEAM_PRESETS

    @property
    def repeated_topic(self) -> str:
        """The topic of a lesson that repeats this one. There is none if its set has been deleted."""
        return "" if self.topic == OWN and self.question_set_id is None else self.topic

    def has_room_beside(self, pawns: Iterable["Pawn"]) -> bool:
        """Return whether one more pawn fits. Those that were removed take no room."""
        return sum(not pawn.is_removed for pawn in pawns) < MOST_PAWNS[Preset(self.preset)]

    @property
    def can_be_continued(self) -> bool:
        """Whether it ended with a game unfinished that can go on another day."""
        is_resumable = self.status == Status.ENDED and (self.printed or self.is_stopped)
        games = list(self.games.all()) if is_resumable else []
        return all(game.is_readable for game in games) and any(not game.state.over for game in games)

    def headcount(self, pawn: "Pawn") -> int:
        """Return how many children a pawn stands for. With no name it is one, or none for a spare team."""
        is_spare_team = self.has_made_teams and not (pawn.device_id or pawn.is_practice)
        return len(pawn.pupils.all()) or int(not is_spare_team)

    @property
    def players(self) -> int:
        """How many children play. Once it has ended, its results tell, since names may have been deleted."""
        has_ended = self.status == Status.ENDED
        return sum(
            pawn.result.children if has_ended and hasattr(pawn, "result") else self.headcount(pawn)
            for pawn in self.pawns.all()
            if not (pawn.is_practice or pawn.is_removed)
        )

    @property
    def was_abandoned(self) -> bool:
        """Whether it ended as a lobby. Starting gives each pawn its place in a game."""
        return self.status == Status.ENDED and all(pawn.index is None for pawn in self.pawns.all())

    @property
    def is_rehearsal(self) -> bool:
        """Whether it has practice pupils, and no child."""
        return not self.players and any(pawn.is_practice for pawn in self.pawns.all())

    def last_with_teams(self) -> "Session | None":
        """Return the class's latest other session in which listed children played in teams."""
        if self.school_class_id is None or not self.has_teams:
            return None
        others = Session.objects.filter(school_class=self.school_class_id, preset__in=TEAM_PRESETS).exclude(
            pk=self.pk
        )
        return others.filter(pupils__listed__isnull=False, pupils__pawn__index__isnull=False).first()
