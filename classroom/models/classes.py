"""Models for a class and the children on its list."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from classroom.imports.limits import LONGEST_NAME as LONGEST_NAME
from classroom.models.settings import ChildSettings


class SchoolClass(models.Model):
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="classes")
    name = models.CharField(max_length=40)

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return f"class {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.pk])


class ListedPupil(ChildSettings):
    """A child on a class's list. This row is who they are from lesson to lesson."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=LONGEST_NAME)
    steps = models.JSONField(default=dict, blank=True)  # By topic: where their next lesson in it begins.
    badges = models.JSONField(default=list, blank=True)  # The keys of the chapters that they have played.

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"listed pupil {self.pk}"
