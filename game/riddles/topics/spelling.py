"""Polish spelling: ó or u, rz or ż, ch or h.

Each row of spelling.csv has a word with the letters to ask for in square brackets, the reason for them, and a
clue: a relative that shows why, or another word that is spelt the same way. A step has as many words with one
letter of a pair as with the other, so that neither is the better guess.
"""

import csv
import re
from importlib.resources import files
from random import Random
from typing import ClassVar

from game.riddles.pictures import Picture, column, row
from game.riddles.pictures.word_pictures import GAP, word
from game.riddles.riddle import Riddle
from game.riddles.things import KEYS, thing
from game.riddles.topic import Illustration, Reading, Speech, Topic
from game.texts import gettext_noop as _

WORDS = list(csv.DictReader(files("game.content").joinpath("spelling.csv").read_text("utf-8").splitlines()))
# The voice is always given the second of a pair, which sounds the same, so that its line tells nothing.
PAIRS = (("ó", "u"), ("rz", "ż"), ("ch", "h"))
LETTER_NAMES = {"ó": "o z kreską", "rz": "er zet", "ż": "żet", "ch": "ce ha", "h": "ha"}
LETTER = re.compile("ch|cz|dz|dź|dż|rz|sz|.")
BECAUSE, LIKE = "bo", "jak"
# The word that leads to the clue, and the explanation. Stored riddles name these reasons, so none may go.
REASONS = {
    "o_relative": (BECAUSE, _("Write ó when a related word has o, e or a.")),
    "rz_relative": (BECAUSE, _("Write rz when a related word has r.")),
    "z_relative": (BECAUSE, _("Write ż when a related word has g, dz, h, z or s.")),
    "ch_relative": (BECAUSE, _("Write ch when a related word has sz.")),
    "ending_ow": (LIKE, _("The endings -ów and -ówka have ó.")),
    "ending_uje": (LIKE, _("The endings -uje and -uję have u.")),
    "ending_unek": (LIKE, _("The endings -unek and -uszek have u.")),
    "u_first": (LIKE, _("At the start of a word it is nearly always u.")),
    "rz_after_consonant": (LIKE, _("After b, p, d, t, g, k, ch, j and w it is usually rz.")),
    "z_after_l": (LIKE, _("After l and ł, write ż.")),
    "ch_last": (LIKE, _("At the end of a word it is nearly always ch.")),
    "remember": (LIKE, _("No simple rule helps here. Remember these two words together.")),
}


class Spelling(Topic):
    """A riddle's `words` are the word with its gap, its thing's key or nothing, the reason and the clue."""

    key = "spelling"
    name = _("Polish spelling")
    reading = Reading.YES
    steps = (
        _("ó and u in words with a rule"),
        _("rz and ż in words with a rule"),
        _("words with ch and h"),
        _("ó, u, rz and ż in words to remember"),
    )
    first_steps: ClassVar = {7: 1, 8: 1, 9: 2}
    area = _("Polish language: writing and spelling")
    aims = (
        _("The child chooses between ó and u, rz and ż, and ch and h in familiar words."),
        _("The child explains a spelling by a related word or a rule."),
        _("The child spells aloud common words that have to be remembered."),
    )
    register_line = _("Spelling words with ó, u, rz, ż, ch and h, in movement games.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        entry = generator.choice([each for each in WORDS if int(each["step"]) == step])
        before, right, after = re.split(r"[\[\]]", entry["word"])
        wrong = [letter for letter in _pair(right) if letter != right]
        key = KEYS["pl"].get(before + right + after, "")
        words = (before + GAP + after, key, entry["reason"], entry["clue"])
        return Riddle.of("gap", step, right, wrong, words=words)

    def details(self, riddle: Riddle) -> dict[str, str]:
        return {"word": riddle.words[0]}

    def question(self, riddle: Riddle) -> Illustration:
        gapped, key = riddle.words[:2]
        spoken = gapped.replace(GAP, _pair(riddle.choices[0])[1])
        picture = column(thing(key), word(gapped)) if key else word(gapped)
        return Illustration(picture, _("What goes in the gap?"), speech=_polish(spoken))

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        return _letter(choice)

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        gapped, _key, reason, clue = riddle.words
        link, explanation = REASONS[reason]
        picture = _pictured(riddle, column(word(gapped), word(f"{link} {clue}")))
        return Illustration(picture, explanation, speech=_polish(re.sub(r"[\[\]]", "", f"{link} {clue}")))

    def solution(self, riddle: Riddle) -> Illustration:
        """Show the relative too, so that a child who guessed right still meets the reason."""
        gapped, _key, reason, clue = riddle.words
        filled: Picture = word(gapped.replace(GAP, f"[{riddle.answer}]"))
        if REASONS[reason][0] == BECAUSE:
            filled = column(filled, word(f"{BECAUSE} {clue}"))
        return Illustration(_pictured(riddle, filled), speech=_polish(gapped.replace(GAP, riddle.answer)))

    def chant(self, riddle: Riddle) -> list[str]:
        return [riddle.answer if letter == GAP else letter for letter in LETTER.findall(riddle.words[0])]

    def beat(self, riddle: Riddle, beat: str) -> Illustration:
        return _letter(beat)


def _pair(letter: str) -> tuple[str, str]:
    return next(pair for pair in PAIRS if letter in pair)


def _pictured(riddle: Riddle, writing: Picture) -> Picture:
    key = riddle.words[1]
    return row(thing(key), writing) if key else writing


def _letter(letter: str) -> Illustration:
    return Illustration(word(letter), speech=_polish(LETTER_NAMES.get(letter, letter)))


def _polish(line: str) -> Speech:
    return {"text": line, "language": "pl"}


TOPIC = Spelling()
