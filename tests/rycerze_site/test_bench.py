from random import Random

from rycerze_site.cli.bench import _spread


def test_timings_are_reported_as_percentiles_in_milliseconds():
    seconds = Random(1).sample([milliseconds / 1000 for milliseconds in range(101)], 101)
    assert _spread(seconds) == {"p50": 50, "p95": 95}


def test_no_timings_give_no_percentiles():
    assert _spread([]) == {"p50": None, "p95": None}
