"""A child's own settings, which follow them to any tablet."""

from django.db import models

SWITCHES = ("calm", "reads_aloud", "one_switch", "seated_first")
SETTINGS = ("language", "shield", *SWITCHES, "left_out")


class ChildSettings(models.Model):
    """The settings' columns. There is no column for a reason, since none is ever asked."""

    language = models.CharField(max_length=8, blank=True)  # Empty for the session's.
    shield = models.PositiveSmallIntegerField(null=True, blank=True)
    calm = models.BooleanField(default=False)
    reads_aloud = models.BooleanField(default=False)
    one_switch = models.BooleanField(default=False)
    seated_first = models.BooleanField(default=False)
    left_out = models.JSONField(default=list, blank=True)  # The keys of exercises.

    class Meta:
        abstract = True
