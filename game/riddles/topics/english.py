"""A picture and its English word, both ways. The words are in english.toml, and each is its thing's key."""

import tomllib
from importlib.resources import files
from random import Random
from typing import ClassVar

from game.riddles.pictures import column, marked, row, scaled, sprite, text
from game.riddles.pictures.word_pictures import UNWRITTEN, card, first_sound, word
from game.riddles.riddle import Riddle
from game.riddles.things import NAMES, thing
from game.riddles.topic import Illustration, Reading, Speech, Topic
from game.texts import gettext_noop as _

STEPS = tomllib.loads(files("game.content").joinpath("english.toml").read_text("utf-8"))["steps"]
FIND_WORD, FIND_PICTURE = "find_word", "find_picture"
FLAG = sprite("signs", "flag-en")


class English(Topic):
    """A riddle's `words` are the English word, the class's language and the name in that language.

    A choice is an English word. If it is shown as a picture, a slash and its translation follow.
    """

    key = "english"
    name = _("English words")
    reading = Reading.A_LITTLE
    steps = (
        _("English words that sound familiar, such as robot and banana"),
        _("three-letter English words, such as cat and sun"),
        _("everyday English words, such as apple and house"),
        _("English words on one theme, such as animals or food"),
        _("English words that look alike, such as house and horse"),
    )
    first_steps: ClassVar = {6: 1, 7: 1, 8: 2, 9: 3}
    area = _("Modern foreign language: English")
    aims = (
        _("The child understands the English names of animals, food and everyday things."),
        _("The child matches a written English word with its picture."),
        _("The child repeats English words, and spells them aloud."),
    )
    register_line = _("English names of animals, food and everyday things, in movement games.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        group = generator.choice(STEPS[step - 1]["groups"]).split()
        keys = generator.sample(group, STEPS[step - 1]["choices"])
        names = NAMES[language]
        kind = generator.choice((FIND_WORD, FIND_PICTURE))
        right, *wrong = keys if kind == FIND_WORD else [f"{key}/{names[key]}" for key in keys]
        return Riddle.of(kind, step, right, wrong, words=(keys[0], language, names[keys[0]]))

    def question(self, riddle: Riddle) -> Illustration:
        asked, language, name = riddle.words
        if riddle.kind == FIND_PICTURE:
            return Illustration(column(FLAG, word(asked)), _("Which picture is it?"), speech=_english(asked))
        speech: Speech | None = None if language == "en" else {"text": name, "language": language}
        return Illustration(row(thing(asked), FLAG, text("?")), _("What is it in English?"), speech=speech)

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        if riddle.kind == FIND_WORD:
            return Illustration(word(choice), speech=_english(choice))
        key, name = choice.split("/")
        return Illustration(thing(key), speech={"text": name, "language": riddle.words[1]})

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        asked, language, name = riddle.words
        tapped = wrong.partition("/")[0]
        crossed = marked(column(thing(tapped), scaled(word(tapped), 0.65)), "wrong")
        if riddle.kind == FIND_WORD:
            clue = word(_with_one_letter(asked, set(riddle.choices) - {asked, tapped}))
            picture, words = row(card(thing(asked), clue), crossed), _("Which word fits here?")
        else:
            beginning = column(scaled(sprite("signs", f"flag-{language}"), 0.8), first_sound(name[0]))
            picture = row(card(None, word(asked)), beginning, crossed)
            words = _("Name the pictures. Which begins with this letter?")
        return Illustration(picture, words, speech=_english(tapped))

    def solution(self, riddle: Riddle) -> Illustration:
        asked = riddle.words[0]
        return Illustration(column(thing(asked), word(asked)), speech=_english(asked))

    def chant(self, riddle: Riddle) -> list[str]:
        return list(riddle.words[0])

    def beat(self, riddle: Riddle, beat: str) -> Illustration:
        return Illustration(word(beat), speech=_english(beat.upper()))  # Or "a" is read as the article.


def _with_one_letter(asked: str, others: set[str]) -> str:
    """Return dashes with the first letter or, if that would pick the word out at a glance, the last."""
    dashes = UNWRITTEN * (len(asked) - 1)
    return asked[0] + dashes if any(other[0] == asked[0] for other in others) else dashes + asked[-1]


def _english(line: str) -> Speech:
    return {"text": line, "language": "en"}


TOPIC = English()
