"""`rycerze roster` and `rycerze questions`, each run as a process of its own."""

import json

import pytest

from tests.support.commands import output, rycerze


def test_roster_prints_names_or_says_why_not(tmp_path):
    file = tmp_path / "list.csv"
    assert rycerze("roster", file).returncode == 2
    file.write_bytes("\r\n".join(["Прізвище;Ім'я", "Шевченко;Олена"]).encode("cp1251"))
    assert output(rycerze("roster", file, PYTHONIOENCODING="cp1250")) == "Олена\n"
    file.write_text("Xavo Quill\nBrin Dask\n")
    doubt = rycerze("roster", file)
    assert (doubt.returncode, doubt.stdout) == (2, "")
    assert "which comes first" in doubt.stderr
    assert "--surname-first" in doubt.stderr
    assert output(rycerze("roster", file, "--surname-first")) == "Quill\nDask\n"


def test_roster_asks_about_rows_in_doubt_and_names_those_left_out(tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("Klasa 2b\n1. Ola Lis\n2. Jan Kot\n\nEwa Sowa (rodzic)\n")
    doubt = rycerze("roster", file)
    assert (doubt.returncode, doubt.stdout) == (2, "")
    assert all(words in doubt.stderr for words in (": 5.", "--keep-unsure", "--no-keep-unsure"))
    assert "Ewa" not in doubt.stderr
    without, kept = rycerze("roster", file, "--no-keep-unsure"), rycerze("roster", file, "--keep-unsure")
    assert (without.stdout, without.stderr) == ("Ola\nJan\n", "Rows left out: 1, 5\n")
    assert (kept.stdout, kept.stderr) == ("Ola\nJan\nEwa\n", "Rows left out: 1\n")


def test_roster_takes_all_columns_and_whole_names(tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("Ola, Jan\nSai Kiran, Iga\nEwa, Kuba\n")
    assert "--column all --whole" in rycerze("roster", file).stderr
    assert (
        output(rycerze("roster", file, "--column", "all", "--whole"))
        == "Ola\nJan\nSai Kiran\nIga\nEwa\nKuba\n"
    )


def test_roster_names_a_garbled_row_and_the_encoding_that_reads_it(tmp_path):
    file = tmp_path / "list.csv"
    file.write_bytes("Imię\nMichał\nStaś\n".encode("iso8859-2"))
    refused = rycerze("roster", file)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert all(words in refused.stderr for words in ("row 3", "--encoding iso8859-2"))
    assert not any(name in refused.stderr for name in ("Micha", "Sta"))
    assert output(rycerze("roster", file, "--encoding", "ISO-8859-2")) == "Michał\nStaś\n"


@pytest.mark.parametrize("name", ["polish", "base64", "punycode", ""])
def test_roster_refuses_an_unknown_encoding(name):
    refused = rycerze("roster", "list.csv", "--encoding", name)
    assert refused.returncode == 2
    assert f"unknown encoding {name!r}" in refused.stderr


def test_questions_prints_the_questions_and_names_the_unusable_rows(tmp_path):
    file = tmp_path / "quiz.csv"
    file.write_bytes("Kto rży?;koń;wół\nKto muczy?\n".encode("iso8859-2"))
    result = rycerze("questions", file, "--encoding", "iso8859-2")
    assert json.loads(result.stdout) == {"question": "Kto rży?", "right": ["koń"], "wrong": ["wół"]}
    assert (result.returncode, result.stderr) == (0, "Row 2: The right answer is missing.\n")
    file.write_text("Kto muczy?\n")
    result = rycerze("questions", file)
    assert (result.returncode, result.stdout, "Row 1: " in result.stderr) == (2, "", True)
