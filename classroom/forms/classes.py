"""Forms for a class and its list."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import names
from classroom.forms import validators
from classroom.imports.rosters import ENCODINGS, MOST_PUPILS, Cause, RosterError
from classroom.models import SchoolClass

if TYPE_CHECKING:
    BaseClassForm = forms.ModelForm[SchoolClass]
else:  # Django's classes are generic only in their stubs.
    BaseClassForm = forms.ModelForm


class SourceForm(forms.Form):
    """An uploaded or pasted list, and the teacher's answers on how to read it. Nothing is stored."""

    text = forms.CharField(required=False, strip=False)
    file = forms.FileField(required=False, allow_empty_file=True)
    surname_first = forms.NullBooleanField(required=False)
    column = forms.IntegerField(required=False, min_value=0)
    encoding = forms.ChoiceField(required=False, choices=[(name, name) for name in ENCODINGS])
    school_class = forms.IntegerField(required=False)  # The class that the pupils will be added to.

    def arguments(self) -> dict[str, Any]:
        """Return the arguments for `read_roster` and `other_spellings`."""
        if not self.is_valid():
            raise RosterError(Cause.NOT_A_LIST)
        given = self.cleaned_data
        return {
            "data": given["file"].read() if given["file"] else given["text"],
            "encoding": given["encoding"] or None,
            "surname_first": given["surname_first"],
            "column": given["column"],
        }


class ClassForm(BaseClassForm):
    name = forms.CharField(label=_("Name of the class"), max_length=40)

    class Meta:
        model = SchoolClass
        fields = ("name",)

    def __init__(self, data: Any = None, *, instance: SchoolClass) -> None:
        super().__init__(data, instance=instance, label_suffix="")

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = self.instance.teacher.classes.exclude(pk=self.instance.pk)
        if names.is_among(name, [other.name for other in others]):
            raise ValidationError(gettext("You already have a class with this name."))
        return name


class NamesField(forms.Field):
    widget = forms.MultipleHiddenInput  # Reads repeated values. The preview template draws the inputs.

    def to_python(self, value: Any) -> list[str]:
        return [name for name in map(validators.checked, value or []) if name]


class ListForm(ClassForm):
    """Validates a new or existing class, and the names from the preview that are to be added to it."""

    names = NamesField(error_messages={"required": Cause.EMPTY.label})

    def clean_names(self) -> list[str]:
        given: list[str] = self.cleaned_data["names"]
        for position, name in enumerate(given):
            if names.is_among(name, given[:position]):
                raise ValidationError(validators.twice(name))
        listed = validators.names_on(self.instance)
        new = [name for name in given if not names.is_among(name, listed)]
        if len(listed) + len(new) > MOST_PUPILS:
            raise ValidationError(Cause.TOO_MANY.label)
        return new
