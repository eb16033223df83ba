"""The form for a child's name and settings. It asks for no reason."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import avatars, names
from classroom.commands import preferences
from classroom.forms import validators
from classroom.forms.choices import exercise_choices
from classroom.models import ListedPupil, Pupil, Status


def _languages() -> list[tuple[str, str]]:
    return [("", gettext("The same as the class")), *settings.LANGUAGES]


def _shields() -> list[tuple[int | str, str]]:
    return [("", gettext("Any free one")), *((shield, avatars.title(shield)) for shield in avatars.SHIELDS)]


class ChildForm(forms.Form):
    name = forms.CharField(
        label=_("First name"),
        help_text=_("Correct the spelling here. It changes in every lesson and diploma of this child."),
    )
    language = forms.ChoiceField(label=_("Language"), choices=_languages, required=False)
    shield = forms.TypedChoiceField(
        label=_("Shield"), choices=_shields, coerce=int, empty_value=None, required=False
    )
    calm = forms.BooleanField(label=_("Calm mode: no sound, and little motion"), required=False)
    reads_aloud = forms.BooleanField(label=_("Read every question aloud"), required=False)
    one_switch = forms.BooleanField(label=_("Play with one switch"), required=False)
    seated_first = forms.BooleanField(label=_("Show the seated form of an exercise first"), required=False)
    left_out = forms.MultipleChoiceField(
        label=_("Leave out these exercises"),
        choices=exercise_choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, data: Any = None, *, child: ListedPupil | Pupil) -> None:
        super().__init__(
            data, initial={name: getattr(child, name) for name in self.base_fields}, label_suffix=""
        )
        self.child = child

    def clean_name(self) -> str:
        if "name" not in self.changed_data:
            return self.child.name
        name = validators.checked(self.cleaned_data["name"])
        if not name:
            raise ValidationError(self.fields["name"].error_messages["required"])
        if names.is_among(name, [other.name for other in self._classmates()]):
            raise ValidationError(validators.twice(name))
        return name

    def clean_shield(self) -> int | None:
        shield: int | None = self.cleaned_data["shield"]
        owner = next((other for other in self._classmates() if other.shield == shield), None)
        if shield is not None and owner and "shield" in self.changed_data:
            raise ValidationError(gettext("%(name)s has this shield.") % {"name": owner.name})
        return shield

    def save(self) -> None:
        for name in self.changed_data:
            setattr(self.child, name, self.cleaned_data[name])
        preferences.save(self.child, self.changed_data)

    def _classmates(self) -> list[ListedPupil | Pupil]:
        """Return the children whom this one could be mixed up with."""
        child = self.child
        if isinstance(child, Pupil):
            return [other.child for other in child.session.pupils.exclude(pk=child.pk)]
        guests = Pupil.objects.filter(session__school_class=child.school_class, listed=None)
        return [
            *child.school_class.pupils.exclude(pk=child.pk),
            *guests.exclude(session__status=Status.ENDED),
        ]
