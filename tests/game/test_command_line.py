import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from game.__main__ import main
from game.presets import Preset
from game.simulation import estimates

RECORD = {
    "board": ["S#I"],
    "players": [{"has": {"coal": 2}}, {}],
    "dice": [4, 3],
    "actions": [
        {"player": 0, "do": "roll"},
        {"player": 0, "do": "move", "path": ["1,0", "inn"]},
        {"player": 0, "do": "roll"},
    ],
}
RESULT = {
    "players": [{"at": "inn", "has": {"coal": 2, "mission": 1}}, {"at": "start", "has": {}}],
    "knights": [],
    "over": False,
    "legal": [{"player": 1, "do": "roll"}],
}


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def replay(run, tmp_path):
    def replay(*records):
        file = tmp_path / "records.jsonl"
        file.write_text("\n".join(r if isinstance(r, str) else json.dumps(r) for r in records))
        status, out, errors = run("replay", str(file))
        return status, [json.loads(line) for line in out.splitlines()], errors

    return replay


class TestReplay:
    def test_reads_standard_input(self):
        done = subprocess.run(
            [sys.executable, "-m", "game", "replay", "-"],
            input=json.dumps(RECORD).encode(),
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        )
        assert json.loads(done.stdout) == RESULT

    def test_prints_a_result_a_record_and_ignores_blank_lines_and_unknown_keys(self, replay):
        assert replay(RECORD, "", RECORD | {"name": "again"}) == (0, [RESULT, RESULT], "")

    def test_stops_at_an_illegal_action(self, replay):
        actions = [*RECORD["actions"], {"player": 0, "do": "roll"}, {"player": 1, "do": "roll"}]
        assert replay(RECORD | {"actions": actions}) == (0, [RESULT | {"refused": 3}], "")

    def test_defaults_to_the_valley(self, replay):
        _, [result], _ = replay({"players": [{}], "dice": [1], "actions": [{"player": 0, "do": "roll"}]})
        assert sorted(action["path"] for action in result["legal"]) == [["6,5"], ["7,4"], ["7,6"], ["8,5"]]

    def test_lists_one_bare_offer_for_all_offers(self, replay):
        actions = [{"do": "roll"}, {"do": "move", "path": ["market"]}, {"do": "roll"}, {"do": "done"}]
        record = {"board": ["SM"], "rules": {"trade": True}, "players": [{}, {}], "dice": [1, 1]}
        _, [result], _ = replay(record | {"actions": [{"player": 0} | action for action in actions]})
        assert result["legal"] == [{"player": 0, "do": "offer"}, {"player": 0, "do": "pass"}]

    @pytest.mark.parametrize(
        ("record", "complaint"),
        [
            ("{", "not JSON"),
            ("[]", "must be an object"),
            (RECORD | {"players": []}, "empty"),
            (RECORD | {"players": [{"at": "9,9"}]}, "not on the board"),
            (RECORD | {"players": [{"has": {"sword": 2}}]}, "no player can hold"),
            (RECORD | {"board": ["S?"]}, "unknown cell"),
            (RECORD | {"board": [1]}, "list of strings"),
            (RECORD | {"rules": {"dragons": True}}, "unknown rule"),
            (RECORD | {"rules": {"duels": 1}}, "true or false"),
            (RECORD | {"rules": {"ending": "never"}}, "must be one of"),
            (RECORD | {"dice": [7]}, "cannot show 7"),
            (RECORD | {"dice": [4]}, "ran out"),
            (RECORD | {"actions": [{"do": "roll"}]}, "whole number"),
        ],
    )
    def test_names_the_line_of_a_malformed_record_and_goes_on(self, replay, record, complaint):
        status, results, errors = replay(RECORD, record, RECORD)
        assert (status, results) == (2, [RESULT, RESULT])
        assert errors.startswith("line 2: ")
        assert complaint in errors

    def test_says_when_it_cannot_read_the_file(self, run, tmp_path):
        status, _, errors = run("replay", str(tmp_path / "missing"))
        assert (status, errors.startswith("cannot read")) == (2, True)


class TestSimulate:
    SMALL = ("simulate", "--preset", "teams", "--pawns", "2", "--minutes", "15", "--games", "2")

    def test_prints_json(self, run):
        status, out, _ = run(*self.SMALL, "--seed", "3", "--json")
        figures = json.loads(out)
        assert (status, 0 <= figures["knighted"] <= 1) == (0, True)
        assert list(figures["minutes"]) == list(figures["moved_minutes"]) == ["p5", "p50", "p95"]

    def test_prints_words(self, run):
        names = [line.split()[0] for line in run(*self.SMALL)[1].splitlines()]
        assert names == ["knighted", "lasted", "moved", "waiting", "castles"]

    def test_plays_the_printed_game_to_the_first_knight(self, run):
        assert json.loads(run(*self.SMALL, "--printed", "--json")[1])["knighted"] == 0.5

    def test_plays_until_all_are_knights_with_no_bell(self, run):
        assert json.loads(run(*self.SMALL, "--minutes", "none", "--json")[1])["knighted"] == 1

    @pytest.mark.parametrize(
        "option",
        ["--preset=chess", "--pawns=0", "--pawns=19", "--minutes=2", "--minutes=x", "--games=0", "--seed=x"],
    )
    def test_names_a_bad_option(self, run, option):
        status, out, errors = run(*self.SMALL, option)
        assert (status, out) == (2, "")
        assert option.split("=")[0] in errors.splitlines()[-1]


def test_estimates_prints_the_rows_of_the_committed_table(run, monkeypatch):
    def keys(text):
        return [line.split(",")[:3] for line in text.splitlines()]

    monkeypatch.setattr(estimates, "SIZES", {Preset.WHITEBOARD: (2,)})
    committed = keys(files("game.content").joinpath("estimates.csv").read_text())
    status, out, _ = run("estimates", "--games", "1")
    assert (status, keys(out)) == (0, [committed[0], *(k for k in committed if k[::2] == ["in_turns", "2"])])
