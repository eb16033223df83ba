"""Forms for a class and its list."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import names
from classroom.forms import validators
from classroom.forms.list_changes import Changes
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
    whole = forms.BooleanField(required=False)
    column = forms.RegexField(r"^([0-9]{1,9}|all)$", required=False)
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
            "whole": given["whole"],
            "column": int(given["column"]) if given["column"].isdigit() else given["column"] or None,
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


class ListForm(ClassForm):
    """Validates a new or existing class, and the names from the preview that are to be added to it."""

    # This widget reads repeated values. The preview's template draws the inputs.
    names = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def clean_names(self) -> Changes:
        given = self._checked(self.cleaned_data["names"] or [])
        if not given:
            raise ValidationError(Cause.EMPTY.label)
        changes = Changes(self.instance, given, self.data)
        if changes.total > MOST_PUPILS:
            raise ValidationError(Cause.TOO_MANY.label)
        if any(doubt.answer is None for doubt in changes.doubts):
            raise ValidationError(gettext("Some names are alike. Choose below which child is which."))
        if len(set(changes.listed)) < len(changes.listed):
            raise ValidationError(gettext("You chose one name for two children. Choose again below."))
        return changes

    def _checked(self, typed: list[str]) -> list[str]:
        """Check the names, but for those that the class has already: a child may have typed any."""
        listed = {child.name for child in self.instance.pupils.all()} if self.instance.pk else set()
        given: dict[str, str] = {}
        for name in filter(None, (name if name in listed else validators.checked(name) for name in typed)):
            if names.key(name) in given:
                raise ValidationError(validators.twice(name))
            given[names.key(name)] = name
        return list(given.values())
