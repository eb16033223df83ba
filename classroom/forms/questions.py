"""Forms for a teacher's own questions."""

from dataclasses import dataclass
from itertools import zip_longest

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import names
from classroom.imports.limits import MOST_QUESTIONS
from classroom.imports.questions import Draft, Problem, QuestionsError, Reading, problems_of, read_questions
from classroom.imports.tables.cells import verbatim
from classroom.models import QuestionSet
from game.riddles.own import Question

BLANK = Question("", (), ())


class QuestionSourceForm(forms.Form):
    """An uploaded file or pasted text. Nothing is stored."""

    text = forms.CharField(required=False, strip=False)
    file = forms.FileField(required=False, allow_empty_file=True)

    def read(self) -> Reading:
        if not self.is_valid():
            raise QuestionsError(Problem.OTHER_FORMAT)
        file = self.cleaned_data["file"]
        return read_questions(file.read() if file else self.cleaned_data["text"])


@dataclass(frozen=True)
class Entry:
    question: Question
    problem: Problem | None = None


class QuestionSetForm(forms.Form):
    """A set's name and its `entries`, whose fields the template draws.

    Each entry posts `question`, `right` and `wrong`, the last two with an answer a line. A formset with a
    field for each answer would pass Django's limit on the fields of a request.
    """

    name = forms.CharField(label=_("Name of the set"), max_length=60)

    def __init__(self, data: QueryDict | None, instance: QuestionSet) -> None:
        super().__init__(data, initial={"name": instance.name}, label_suffix="")
        self.instance = instance
        self.entries = [Entry(each) for each in instance.questions] if data is None else _entries(data)

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(entry.question for entry in self.entries)

    def clean_name(self) -> str:
        name = verbatim(self.cleaned_data["name"])
        if not name:
            raise ValidationError(self.fields["name"].error_messages["required"])
        for other in self.instance.teacher.question_sets.exclude(pk=self.instance.pk):
            if not names.is_among(name, [other.name]):
                continue
            if self.instance.pk or other.questions != self.questions:
                raise ValidationError(gettext("You already have a set with this name."))
            self.instance = other  # The first click of a double click has saved it.
        return name

    def clean(self) -> None:
        if not self.entries:
            raise ValidationError(gettext("Add at least one question."))
        if len(self.entries) > MOST_QUESTIONS:
            raise ValidationError(Problem.TOO_MANY.label)
        if any(entry.problem for entry in self.entries):
            raise ValidationError(gettext("Nothing is saved yet. Correct or remove the marked questions."))


def _entries(data: QueryDict) -> list[Entry]:
    posted = zip_longest(*map(data.getlist, ("question", "right", "wrong")), fillvalue="")
    drafts = [
        Draft.of(verbatim(question), map(verbatim, right.splitlines()), map(verbatim, wrong.splitlines()))
        for question, right, wrong in posted
    ]
    drafts = [draft for draft in drafts if draft.question != BLANK]
    return [
        Entry(draft.question, problem) for draft, problem in zip(drafts, problems_of(drafts), strict=True)
    ]
