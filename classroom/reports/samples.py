"""Sample riddles, for the new-session form and the lesson plans."""

from dataclasses import dataclass

from django.utils.translation import gettext

from classroom.models import QuestionSet
from classroom.screens import riddles
from classroom.screens import view_types as view
from game.riddles import own
from game.riddles.practice import Practice
from game.riddles.topic import Illustrator, Topic


@dataclass(frozen=True)
class Sample:
    """A riddle such as a lesson would ask. It is always the same one, so that a page does not flicker."""

    riddle: view.Riddle
    step: int
    practises: str  # What its step practises. Empty for the teacher's own questions.


def sample_of_topic(topic: Topic, step: int, language: str) -> Sample:
    """Return a sample for a class that learns in `language`. Its question is in the active language."""
    riddle = _first(Practice(topic.key, language=language), topic, step)
    return Sample(riddle, step, gettext(topic.steps[step - 1]))


def sample_of_set(chosen: QuestionSet) -> Sample:
    questions = chosen.questions
    practice = Practice(own.OWN, questions=own.numbered(questions))
    return Sample(_first(practice, own.OwnIllustrator(questions), 1), 1, "")


def _first(practice: Practice, illustrator: Illustrator, step: int) -> view.Riddle:
    riddle = practice.draw(step, "sample", 0).shuffled(practice.generator("sample", step))
    return riddles.asked(illustrator, riddle, for_room=False)
