"""The generated table of head starts, and the search that makes it."""

import shutil
from dataclasses import replace

import pytest

from game.__main__ import main
from game.chapters import CHAPTERS
from game.items import NOTHING
from game.simulation import head_starts


def test_every_chapters_head_starts_were_made_for_its_present_map():
    assert head_starts.stale(head_starts.read()) == [], "run `python -m game head-starts`"


def test_a_changed_map_makes_its_rows_stale(monkeypatch):
    eagle = CHAPTERS["eagle"]
    monkeypatch.setitem(CHAPTERS, "eagle", replace(eagle, board=eagle.board.without(eagle.board.squares[:1])))
    assert "eagle" in head_starts.stale(head_starts.read())


@pytest.fixture
def one_small_case(monkeypatch, tmp_path):
    """Let the generator make one quick row for each topic, in a copy of the table."""
    monkeypatch.setattr(head_starts, "TABLE", shutil.copy(head_starts.TABLE, tmp_path / "table.csv"))
    monkeypatch.setattr(head_starts, "MINUTES", [15])
    band = replace(head_starts.BANDS[-1], games=4, misses=0)
    monkeypatch.setattr(head_starts, "BANDS", [band])
    return head_starts.cases("eagle")[0]


def test_the_search_ends_at_a_head_start_that_passes_above_one_that_fails(one_small_case):
    for begin in (NOTHING, head_starts.HEAD_STARTS[-1]):
        found, stones = head_starts.search(one_small_case, begin, stones=9)
        lesser = head_starts.HEAD_STARTS[head_starts.HEAD_STARTS.index(found) - 1]
        assert head_starts.trial(one_small_case, found, stones)
        assert not head_starts.trial(one_small_case, lesser, stones)


def test_one_chapter_is_fitted_anew_and_the_others_keep_their_rows(one_small_case, capsys):
    others = [row for row in head_starts.read() if row["chapter"] != "eagle"]
    assert main(["head-starts", "--chapter", "eagle"]) == 0
    rows = head_starts.read()
    assert [row for row in rows if row["chapter"] != "eagle"] == others
    assert (len(rows) - len(others), capsys.readouterr().out) == (2, "eagle\n")


def test_a_map_that_no_head_start_fits_is_reported(one_small_case, monkeypatch, capsys):
    monkeypatch.setitem(head_starts.MOST_CARDS, 15, 0)
    before = head_starts.read()
    assert main(["head-starts", "--chapter", "eagle"]) == 2
    assert ("no head start fits eagle" in capsys.readouterr().err, head_starts.read()) == (True, before)
