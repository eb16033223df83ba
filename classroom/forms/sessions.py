"""The form for a new session."""

from typing import TYPE_CHECKING, Any, cast

from django import forms
from django.conf import settings
from django.db.models import Count
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from classroom.forms import choices
from classroom.labels import ENDINGS, PRESETS
from classroom.models import LARGEST_TABLE, SchoolClass, Session, new_token
from classroom.sessions import planning
from classroom.sessions.planning import MOST_CHILDREN, SETTINGS
from game.chapters import CHAPTERS
from game.presets import MINUTES, Preset
from game.riddles.own import OWN

if TYPE_CHECKING:
    BaseSessionForm = forms.ModelForm[Session]
else:  # Django's classes are generic only in their stubs.
    BaseSessionForm = forms.ModelForm


def _lengths() -> list[tuple[int | str, str]]:
    timed = [(n, ngettext("%(count)d minute", "%(count)d minutes", n) % {"count": n}) for n in MINUTES]
    return [*timed, ("", gettext("No limit"))]


def _chapters() -> list[tuple[str, str]]:
    return [(key, f"{chapter.number}. {gettext(chapter.title)}") for key, chapter in CHAPTERS.items()]


class SessionForm(BaseSessionForm):
    school_class = forms.ModelChoiceField(SchoolClass.objects.none(), required=False)
    # Tells a form that is sent twice from two forms.
    key = forms.SlugField(max_length=64, required=False, initial=new_token, widget=forms.HiddenInput)
    children = forms.IntegerField(label=_("Children"), min_value=1, max_value=MOST_CHILDREN)
    tablets = forms.IntegerField(label=_("Tablets"), min_value=0, max_value=99)
    minutes = forms.TypedChoiceField(
        label=_("Time"),
        choices=_lengths,
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    preset = forms.ChoiceField(label=_("Way to play"), choices=PRESETS.items(), widget=forms.RadioSelect)
    chapter = forms.ChoiceField(label=_("Today’s legend"), choices=_chapters, required=False)
    # A topic's key, "own-" and a set's id, or nothing. It fills in two of the session's columns.
    topic = forms.ChoiceField(
        label=_("What are we practising today?"),
        required=False,
        error_messages={"invalid_choice": _("That topic or set is not there any more. Choose another.")},
    )
    age = forms.TypedChoiceField(
        label=_("The class’s age"), choices=choices.age_choices, coerce=int, empty_value=None, required=False
    )
    language = forms.ChoiceField(label=_("The children’s language"), choices=settings.LANGUAGES)
    quiet = forms.BooleanField(label=_("Quiet exercises, with no jumping or stamping"), required=False)
    switched_off = forms.MultipleChoiceField(
        label=_("Leave out these exercises"),
        choices=choices.exercise_choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    table_size = forms.TypedChoiceField(
        label=_("Children at a table"), choices=[(n, n) for n in range(2, LARGEST_TABLE + 1)], coerce=int
    )
    printed = forms.BooleanField(
        label=_("The printed game, with no time limit and no lesson rules"), required=False
    )
    ending = forms.ChoiceField(label=_("The game ends"), choices=ENDINGS.items())
    duels = forms.BooleanField(label=_("Duels: pawns that meet on the road fight"), required=False)
    horse = forms.BooleanField(label=_("The horse: its owner moves with two dice"), required=False)
    trade = forms.BooleanField(label=_("Trade: players swap things at the Market"), required=False)

    class Meta:
        model = Session
        fields = ("school_class", "chapter", *SETTINGS)

    def __init__(self, data: Any = None, *, instance: Session) -> None:
        super().__init__(
            data, instance=instance, initial={"topic": choices.value_of(instance)}, label_suffix=""
        )
        self.classes = instance.teacher.classes.annotate(size=Count("pupils")).order_by("name", "pk")
        self.next_chapters = planning.next_chapters(instance.teacher)
        self.initial["chapter"] = self.next_chapters[instance.school_class_id]
        cast("forms.ModelChoiceField[SchoolClass]", self.fields["school_class"]).queryset = self.classes
        sets = instance.teacher.question_sets.defer("stored_questions")
        self._sets = {choices.value_of_set(each.pk): each for each in sets}
        cast("forms.ChoiceField", self.fields["topic"]).choices = choices.topic_choices(sets)

    @property
    def class_options(self) -> list[tuple[SchoolClass | None, str]]:
        """Each choice of a class, beginning with none, and the chapter that the page then picks."""
        return [(each, self.next_chapters[each.pk if each else None]) for each in (None, *self.classes)]

    def clean(self) -> dict[str, Any]:
        self.cleaned_data["printed"] = (
            self.cleaned_data.get("printed") and self.cleaned_data.get("preset") == Preset.TABLES
        )
        if self.cleaned_data["printed"]:
            self.cleaned_data["chapter"] = ""
        chosen = self.cleaned_data.get("topic", "")
        if chosen and self.cleaned_data["printed"]:
            self.add_error("topic", gettext("The printed game has no riddles. Choose one or the other."))
        else:
            self.instance.question_set = self._sets.get(chosen)
            self.instance.topic = OWN if chosen in self._sets else chosen
        return self.cleaned_data
