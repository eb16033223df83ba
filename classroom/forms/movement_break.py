"""The form that gives a movement break its topic."""

from typing import Any, cast

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from classroom.forms.choices import age_choices, topic_choices, value_of_set
from classroom.models import Teacher
from game.riddles import own
from game.riddles.practice import Practice
from game.riddles.topic import Illustrator
from game.riddles.topics import TOPICS


class BreakForm(forms.Form):
    topic = forms.ChoiceField(label=_("What are we practising today?"), required=False)
    age = forms.TypedChoiceField(
        label=_("The class’s age"), choices=age_choices, coerce=int, empty_value=None, required=False
    )

    def __init__(self, data: Any, teacher: Teacher | None) -> None:
        """Offer the topics and, to a teacher who is logged in, her own sets."""
        super().__init__(data, label_suffix="")
        self._sets = {value_of_set(each.pk): each for each in teacher.question_sets.all()} if teacher else {}
        cast("forms.ChoiceField", self.fields["topic"]).choices = topic_choices(self._sets.values())

    def practice(self, seed: int) -> tuple[Practice, Illustrator] | None:
        """Return what was chosen, with what shows its riddles."""
        if not self.is_valid() or not (key := self.cleaned_data["topic"]):
            return None
        if key in TOPICS:
            step = TOPICS[key].first_step(self.cleaned_data["age"])
            return Practice(key, seed, get_language(), room_step=step), TOPICS[key]
        questions = self._sets[key].questions
        return Practice(own.OWN, seed, questions=own.numbered(questions)), own.OwnIllustrator(questions)
