"""Models for what a lesson leaves behind. They are written when it ends, so that no report needs its game."""

from typing import Self

from django.db import models

from classroom.models.seats import Pawn
from classroom.models.sessions import Session
from game.chapters import FIRST_CHAPTER
from game.lesson.ceremony import Deed, Honour
from game.lesson.kingdom import Building


class ResultQuerySet(models.QuerySet["Result"]):
    def of_children(self) -> Self:
        """Return the results that count for a class. A pawn may be removed after it has got one."""
        return self.filter(children__gt=0, pawn__is_practice=False, pawn__is_removed=False)


class Result(models.Model):
    """What one pawn did in a lesson. A team's members share it, and it holds no name."""

    pawn = models.OneToOneField(Pawn, models.CASCADE, related_name="result")
    # How many children it stood for. It is kept here so that deleting a name changes no total.
    children = models.PositiveSmallIntegerField()
    confirmed = models.PositiveIntegerField()
    passed = models.PositiveIntegerField()
    seconds = models.FloatField()  # Of the confirmed exercises.
    led_seconds = models.FloatField()  # Of those done together, which nobody confirms.
    knighted_at = models.FloatField(null=True, blank=True)  # The lesson time, if that came in play.
    is_crowned = models.BooleanField()  # It ended as a knight, in play or at a lesson's ceremony.
    kit = models.JSONField(default=list, blank=True)  # The cards of the kit that it held.
    deed = models.CharField(max_length=16)
    deed_count = models.PositiveIntegerField()
    deed_place = models.CharField(max_length=32, blank=True)
    riddles_tried = models.PositiveIntegerField(default=0)
    riddles_right = models.PositiveIntegerField(default=0)  # At the first try.
    # Answered by the whole room, and scored for nobody.
    room_riddles = models.PositiveIntegerField(default=0)
    # The step reached by each pupil who tried a riddle, by the pupil's id. A child with no name is "0".
    steps = models.JSONField(default=dict, blank=True)

    objects = ResultQuerySet.as_manager()

    def __str__(self) -> str:
        return f"result {self.pk}"

    @property
    def minutes(self) -> float:
        return self.seconds / 60

    @property
    def led_minutes(self) -> float:
        return self.led_seconds / 60

    @property
    def honour(self) -> Honour:
        return Honour(Deed(self.deed), self.deed_count, self.deed_place or None)


class Castle(models.Model):
    """What a class built in a lesson: its chapter's building or, with no chapter, a castle."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="castle")
    stones = models.PositiveIntegerField()
    choice = models.PositiveSmallIntegerField(null=True, blank=True)  # The option that won the vote.
    flags = models.PositiveSmallIntegerField(default=0)
    flowers = models.PositiveSmallIntegerField(default=0)
    lights = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"castle {self.pk}"

    @classmethod
    def standing(cls) -> "models.QuerySet[Castle]":
        """Return those that children built, and no rehearsal's, oldest first."""
        played = Result.objects.of_children().filter(pawn__session=models.OuterRef("session"))
        return (
            cls.objects.filter(models.Exists(played))
            .select_related("session")
            .order_by("session__created_at", "session")
        )

    @property
    def building(self) -> Building:
        """It as it stands in the kingdom, where a castle with no chapter counts as the first chapter's."""
        chapter = self.session.chapter or FIRST_CHAPTER
        return Building(chapter, self.stones, self.choice, self.flags, self.flowers, self.lights)
