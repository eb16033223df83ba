"""Hearing a word's syllables and its first sound, with no reading. The words are in sounds.toml."""

import tomllib
from dataclasses import astuple, dataclass
from importlib.resources import files
from random import Random
from typing import ClassVar, Self

from game.riddles.pictures import Picture, column, marked, row, sprite, text
from game.riddles.pictures.word_pictures import Card, Claps, SameSound, card, first_sound, word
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
            picture: Picture = row(thing(asked.key), sprite("things", "clap"), text("?"))
            return Illustration(picture, _("Clap the word. How many claps?"), speech=speech)
        picture = _same_sound(asked.key, None, "")
        return Illustration(picture, _("Which one begins with the same sound?"), speech=speech)

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        if riddle.kind == SYLLABLES:
            speech: Speech = {"text": choice, "language": None}
            return Illustration(_claps(choice), speech=speech)
        offered = Spoken.from_choice(choice)
        return Illustration(thing(offered.key), speech=_speech(riddle, offered.name))

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        asked = _asked(riddle)
        if riddle.kind == SYLLABLES:
            # A word of one syllable trails off too, or the picture would be the answer.
            first = asked.heard.split("-")[0]
            return Illustration(
                row(_clapped_card(asked.key, first, trails_off=True), marked(_claps(wrong), "wrong")),
                _("This is the first clap. Are there more? Say the word slowly."),
                speech=_speech(riddle, f"{first}. {asked.name}"),
            )
        other = Spoken.from_choice(wrong)
        tapped = marked(column(thing(other.key), first_sound(other.heard)), "wrong")
        return Illustration(
            row(_same_sound(asked.key, None, asked.heard), tapped),
            _("The crossed-out one begins differently. Say it slowly, and listen."),
            speech=_speech(riddle, f"{asked.name}. {other.name}"),
        )

    def solution(self, riddle: Riddle) -> Illustration:
        asked = _asked(riddle)
        if riddle.kind == SYLLABLES:
            picture = row(_clapped_card(asked.key, asked.heard), text(riddle.answer))
            return Illustration(picture, speech=_speech(riddle, asked.heard.replace("-", ", ")))
        match = Spoken.from_choice(riddle.answer)
        linked = _same_sound(asked.key, match.key, asked.heard)
        return Illustration(linked, speech=_speech(riddle, f"{asked.name}, {match.name}"))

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


def _claps(choice: str) -> Claps:
    return {"kind": "claps", "count": int(choice)}


def _clapped_card(key: str, heard: str, *, trails_off: bool = False) -> Card:
    return card(thing(key), {"kind": "syllables", "syllables": heard.split("-"), "trails_off": trails_off})


def _same_sound(asked: str, match: str | None, sound: str) -> SameSound:
    return {"kind": "same_sound", "things": [thing(asked), thing(match) if match else None], "first": sound}


TOPIC = Sounds()
