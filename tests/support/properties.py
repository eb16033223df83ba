"""The settings that property tests share."""

from hypothesis import HealthCheck, settings

# The same examples on every run, with no limit that a slow machine could break.
seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
