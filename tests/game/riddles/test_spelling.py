"""Polish spelling, checked against a dictionary and the language's own rules."""

import os
import re
from collections import Counter
from pathlib import Path

from game.riddles.things import NAMES
from game.riddles.topics import TOPICS, spelling
from tests.game.riddles.words import (
    pictured,
    riddles_of,
    written,
    wrong_choices,
)
from tests.support.programs import report_missing

SPELLING = TOPICS["spelling"]
OTHER_SPELLING = {"ó": "u", "u": "ó", "rz": "ż", "ż": "rz", "ch": "h", "h": "ch"}
# What each reason claims of a word and of its clue.
CLAIMS = {
    "o_relative": (r"\[ó]", r"\[[oea]]"),
    "rz_relative": (r"\[rz]", r"\[r](?!z)"),
    "z_relative": (r"\[ż]", r"\[(g|dz|h|z|s)]"),
    "ch_relative": (r"\[ch]", r"\[sz]"),
    "ending_ow": (r"\[ó]w(ka)?$", r"\[ów(ka)?]$"),
    "ending_uje": (r"\[u]j[eę]$", r"\[uj[eę]]$"),
    "ending_unek": (r"\[u](nek|szek)$", r"\[u(nek|szek)]$"),
    "u_first": (r"^\[u]",) * 2,
    "rz_after_consonant": (r"([bpdtgkjw]|ch)\[rz]",) * 2,
    "z_after_l": (r"[lł]\[ż]",) * 2,
    "ch_last": (r"\[ch]$",) * 2,
}


def unmarked(word):
    return word.replace("[", "").replace("]", "")


def test_only_the_right_spelling_is_a_polish_word_and_so_is_every_clue():
    dictionary = Path(os.environ.get("RYCERZE_POLISH_WORDS", "/usr/share/dict/polish"))
    if not dictionary.exists():
        report_missing("wpolish")
    right, wrong = set(), set()
    for riddle in riddles_of(SPELLING):
        gapped = SPELLING.details(riddle)["word"]
        assert (gapped.count("_"), wrong_choices(riddle)) == (1, [OTHER_SPELLING[riddle.answer]])
        right.add(gapped.replace("_", riddle.answer))
        wrong.add(gapped.replace("_", OTHER_SPELLING[riddle.answer]))
    assert len(right) == len(spelling.WORDS) >= 150
    right |= {unmarked(entry["clue"]) for entry in spelling.WORDS}
    sought = right | wrong
    with dictionary.open(encoding="utf-8") as lines:
        found = {word for line in lines if (word := line.rstrip()).lower() in sought}
    assert right - found == set()
    assert wrong & {word.lower() for word in found} == set()


def test_neither_letter_of_a_pair_is_the_better_guess_at_any_step():
    counts = Counter((entry["step"], re.search(r"\[(.+)]", entry["word"])[1]) for entry in spelling.WORDS)
    assert counts == {(step, OTHER_SPELLING[letter]): count for (step, letter), count in counts.items()}


def test_each_reason_is_true_of_its_word_and_its_clue():
    for entry in spelling.WORDS:
        same_letter = re.escape(re.search(r"\[.+]", entry["word"])[0])
        of_word, of_clue = (same_letter,) * 2 if entry["reason"] == "remember" else CLAIMS[entry["reason"]]
        assert re.search(of_word, entry["word"]), entry
        assert re.search(of_clue, entry["clue"]), entry


def test_the_voice_spells_every_gap_alike_and_no_hint_fills_it():
    for riddle in riddles_of(SPELLING):
        question, hint = SPELLING.question(riddle), SPELLING.hint(riddle, wrong_choices(riddle)[0])
        [gapped] = written(question)
        [neutral] = set(riddle.choices) & {"u", "ż", "h"}
        assert question.speech == {"text": gapped.replace("_", neutral), "language": "pl"}
        filled = gapped.replace("_", riddle.answer)
        assert filled not in unmarked(" ".join([*written(hint), hint.speech["text"]]))
        assert pictured(question, "pl") == [name for name in NAMES["pl"].values() if name == filled]


def test_a_spelling_is_chanted_with_each_digraph_as_one_beat():
    chants = {" ".join(SPELLING.chant(riddle)) for riddle in riddles_of(SPELLING)}
    assert {"g ó r a", "ch rz ą sz cz", "n o ż y cz k i", "o d d e ch"} <= chants
