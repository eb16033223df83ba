"""Hearing a word's syllables and its first sound, with no reading. The words are in sounds.toml."""

import tomllib
from dataclasses import astuple, dataclass
from importlib.resources import files
from random import Random
from typing import ClassVar, Self

from game.riddles.pictures import row, sprite, text
from game.riddles.pictures.word_pictures import GAP, Card, card, word
from game.riddles.riddle import Riddle
from game.riddles.things import KEYS, thing
from game.riddles.topic import Illustration, Reading, Speech, Topic
from game.texts import gettext_noop as _

LISTS = tomllib.loads(files("game.content").joinpath("sounds.toml").read_text("utf-8"))
SYLLABLES, FIRST_SOUND = "syllables", "first_sound"
MOST_SYLLABLES = {1: 3, 2: 4}  # At each step that counts them.
UNLIKE_SOUNDS_STEP = 3
SOUND_CHOICES = 3


@dataclass(frozen=True)
class Spoken:
    """All that showing a word needs. A riddle's `words` are its language and then these fields."""

    key: str  # Of the thing that it names.
    name: str
    heard: str  # Its syllables, such as "so-wa", or its first sound.

    @classmethod
    def find(cls, language: str, name: str, heard: str) -> Self:
        return cls(KEYS[language][name], name, heard)

    @classmethod
    def from_syllables(cls, language: str, syllables: str) -> Self:
        return cls.find(language, syllables.replace("-", ""), syllables)

    @classmethod
    def from_choice(cls, choice: str) -> Self:
        return cls(*choice.split("/"))

    def __str__(self) -> str:
        """Return it as a choice."""
        return "/".join(astuple(self))


class Sounds(Topic):
    key = "sounds"
    name = _("Syllables and sounds")
    reading = Reading.NONE
    steps = (
        _("clapping words of up to three syllables"),
        _("clapping words of up to four syllables"),
        _("finding words that begin with the same sound"),
        _("telling similar first sounds apart"),
    )
    first_steps: ClassVar = {5: 1, 6: 2, 7: 3}
    area = _("Language: getting ready to read and write")
    aims = (
        _("The child divides a spoken word into syllables, and counts them."),
        _("The child hears the first sound of a word."),
        _("The child finds words that begin with the same sound, and tells similar sounds apart."),
    )
    register_line = _("Dividing words into syllables and hearing their first sounds, in movement games.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        make = _make_syllables if step in MOST_SYLLABLES else _make_first_sound
        return make(step, generator, language)

    def question(self, riddle: Riddle) -> Illustration:
        asked = _asked(riddle)
        speech = _speech(riddle, asked.name)
        if riddle.kind == SYLLABLES:
            picture = row(thing(asked.key), sprite("things", "clap"), text("?"))
            return Illustration(picture, _("Clap the word. How many claps?"), speech=speech)
        unknown = card(None, {"kind": "sound_boxes", "first": ""})
        picture = row(_sound_card(asked.key, ""), text("="), unknown)
        return Illustration(picture, _("Which one begins with the same sound?"), speech=speech)

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        if riddle.kind == SYLLABLES:
            speech: Speech = {"text": choice, "language": None}
            return Illustration({"kind": "claps", "count": int(choice)}, speech=speech)
        offered = Spoken.from_choice(choice)
        return Illustration(thing(offered.key), speech=_speech(riddle, offered.name))

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        asked = _asked(riddle)
        if riddle.kind == SYLLABLES:
            # A word that does have that many syllables shows how to clap one.
            language = riddle.words[0]
            example = Spoken.from_syllables(language, LISTS[language]["examples"].split()[int(wrong) - 1])
            tapped = _clapped_card(example.key, example.heard, is_wrong=True)
            return Illustration(
                row(card(thing(asked.key), word(GAP)), text("≠"), tapped),
                _("That many claps fit another word. Say yours slowly, and clap."),
                speech=_speech(riddle, f"{example.heard.replace('-', ', ')}. {asked.name}"),
            )
        other = Spoken.from_choice(wrong)
        tapped = _sound_card(other.key, other.heard, is_wrong=True)
        return Illustration(
            row(_sound_card(asked.key, asked.heard), text("≠"), tapped),
            _("These begin differently. Say them slowly, and listen."),
            speech=_speech(riddle, f"{asked.name}. {other.name}"),
        )

    def solution(self, riddle: Riddle) -> Illustration:
        asked = _asked(riddle)
        if riddle.kind == SYLLABLES:
            picture = row(_clapped_card(asked.key, asked.heard), text(riddle.answer))
            return Illustration(picture, speech=_speech(riddle, asked.heard.replace("-", ", ")))
        match = Spoken.from_choice(riddle.answer)
        picture = row(_sound_card(asked.key, asked.heard), text("="), _sound_card(match.key, match.heard))
        return Illustration(picture, speech=_speech(riddle, f"{asked.name}, {match.name}"))

    def chant(self, riddle: Riddle) -> list[str]:
        asked = _asked(riddle)
        if riddle.kind == SYLLABLES:
            return asked.heard.split("-")
        return [asked.heard, asked.name, asked.heard, Spoken.from_choice(riddle.answer).name]

    def beat(self, riddle: Riddle, beat: str) -> Illustration:
        if riddle.kind == SYLLABLES:
            return Illustration(word(beat), speech=_speech(riddle, beat))
        for each in (_asked(riddle), *map(Spoken.from_choice, riddle.choices)):
            if each.name == beat:
                return Illustration(thing(each.key), speech=_speech(riddle, beat))
        return Illustration(word(beat))  # A voice would say the letter's name, which is not its sound.


def _make_syllables(step: int, generator: Random, language: str) -> Riddle:
    counts = range(1, MOST_SYLLABLES[step] + 1)
    count = generator.choice(counts)
    fitting = [each for each in LISTS[language]["syllables"].split() if each.count("-") + 1 == count]
    asked = Spoken.from_syllables(language, generator.choice(fitting))
    wrong = [each for each in counts if each != count]
    return Riddle.of(SYLLABLES, step, count, wrong, words=(language, *astuple(asked)))


def _make_first_sound(step: int, generator: Random, language: str) -> Riddle:
    names = LISTS[language]["first_sounds"]
    alike = [group.split() for group in LISTS[language]["alike"]]
    sounds = _unlike(list(names), alike, generator) if step == UNLIKE_SOUNDS_STEP else generator.choice(alike)
    first, *others = generator.sample(sounds, SOUND_CHOICES)
    asked, right = (Spoken.find(language, name, first) for name in generator.sample(names[first].split(), 2))
    wrong = [Spoken.find(language, generator.choice(names[sound].split()), sound) for sound in others]
    return Riddle.of(FIRST_SOUND, step, right, wrong, words=(language, *astuple(asked)))


def _unlike(sounds: list[str], alike: list[list[str]], generator: Random) -> list[str]:
    """Draw sounds of which no two are easily confused."""
    drawn = []
    for _place in range(SOUND_CHOICES):
        sound = generator.choice(sounds)
        drawn.append(sound)
        near = {sound}.union(*(group for group in alike if sound in group))
        sounds = [each for each in sounds if each not in near]
    return drawn


def _asked(riddle: Riddle) -> Spoken:
    return Spoken(*riddle.words[1:])


def _speech(riddle: Riddle, line: str) -> Speech:
    return {"text": line, "language": riddle.words[0]}


def _clapped_card(key: str, syllables: str, *, is_wrong: bool = False) -> Card:
    return card(thing(key), {"kind": "syllables", "syllables": syllables.split("-")}, is_wrong=is_wrong)


def _sound_card(key: str, sound: str, *, is_wrong: bool = False) -> Card:
    return card(thing(key), {"kind": "sound_boxes", "first": sound}, is_wrong=is_wrong)


TOPIC = Sounds()
