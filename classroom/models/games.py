"""Models for a session's games and its log."""

from functools import cached_property
from typing import ClassVar

from django.db import models

from classroom.models.damage import DAMAGE
from classroom.models.sessions import Session
from game import storage
from game.state import State


class Game(models.Model):
    """One table's game, with its setup and current state stored as JSON."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="games")
    table = models.PositiveSmallIntegerField()
    stored_setup = models.JSONField()
    stored_state = models.JSONField()
    version = models.PositiveIntegerField(default=0)  # The session's version when this game last changed.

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

    @property
    def is_readable(self) -> bool:
        """Whether `state` can be decoded. The teacher's pages must open even if it is damaged."""
        try:
            return bool(self.state)
        except DAMAGE:
            return False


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
