"""The period of a term report."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


def _day() -> forms.DateInput:
    return forms.DateInput({"type": "date"}, format="%Y-%m-%d")


def _languages() -> list[tuple[str, str]]:
    return [("", gettext("Each child’s own")), *settings.LANGUAGES]


class TermForm(forms.Form):
    since = forms.DateField(label=_("First day"), widget=_day())
    until = forms.DateField(label=_("Last day"), widget=_day())
    language = forms.ChoiceField(label=_("Language"), choices=_languages, required=False)

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", gettext("The last day is before the first."))
        return self.cleaned_data
