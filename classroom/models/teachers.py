"""Models for teachers' accounts, their one-time links and the retention period."""

from typing import ClassVar

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q


class Teacher(AbstractUser):
    """A teacher's account. The first teacher also manages the other accounts and the retention period."""

    is_first = models.BooleanField(default=False)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["is_first"], condition=Q(is_first=True), name="one_first_teacher")
        ]

    @classmethod
    def named(cls, name: str) -> "Teacher | None":
        """Return the teacher with this user name, in any case. SQLite's `iexact` would miss "Łucja".

        The exact spelling comes first, since old accounts may differ only in case.
        """
        alike = (each for each in cls.objects.all() if each.username.casefold() == name.casefold())
        return cls.objects.filter(username=name).first() or next(alike, None)


class AccountLink(models.Model):
    """A one-time link for an invitation or a password reset. Only its token's hash is kept."""

    fingerprint = models.CharField(max_length=64, unique=True)
    teacher = models.OneToOneField(Teacher, models.CASCADE, null=True, blank=True)  # None in an invitation.
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ("expires_at",)

    def __str__(self) -> str:
        return f"account link {self.pk}"


class Retention(models.Model):
    """How long sessions keep children's names. One row serves the whole installation."""

    days = models.PositiveSmallIntegerField(default=365)

    def __str__(self) -> str:
        return f"{self.days} days"

    @classmethod
    def current(cls) -> "Retention":
        return cls.objects.first() or cls(pk=1)
