"""The form for children's steps: one child's in every topic, or every child's in one."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext

from classroom.commands import steps
from classroom.models import ListedPupil, SchoolClass
from game.riddles.topic import Topic


class StepsForm(forms.Form):
    """A field for each child and topic.

    The page sends back what it showed, so a step that play has moved meanwhile is not put back by mistake.
    """

    def __init__(
        self, data: Any, school_class: SchoolClass, cells: Iterable[tuple[ListedPupil, Topic]]
    ) -> None:
        super().__init__(data, label_suffix="")
        self.school_class, self.current = school_class, steps.current(school_class)
        self._cells = {}
        for child, topic in cells:
            name = f"step-{child.pk}-{topic.key}"
            self._cells[name] = (child.pk, topic.key)
            self.fields[name] = forms.TypedChoiceField(
                label=gettext(topic.name),
                choices=_choices(topic),
                coerce=int,
                empty_value=None,
                required=False,
                initial=self.current.get((child.pk, topic.key)),
                show_hidden_initial=True,
            )

    def save(self) -> None:
        if chosen := {self._cells[name]: self.cleaned_data[name] for name in self.changed_data}:
            steps.change(self.school_class, chosen)


def _choices(topic: Topic) -> list[tuple[int | str, str]]:
    numbered = [(n, f"{n}. {capfirst(gettext(text))}") for n, text in enumerate(topic.steps, 1)]
    return [("", gettext("By the class’s age")), *numbered]
