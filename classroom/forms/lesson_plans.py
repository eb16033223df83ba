"""The form that sets the length and the language of a printed plan."""

from django import forms
from django.conf import settings

from game.presets import MINUTES


class LessonPlanForm(forms.Form):
    minutes = forms.TypedChoiceField(choices=[(n, n) for n in MINUTES], coerce=int, required=False)
    language = forms.ChoiceField(choices=settings.LANGUAGES, required=False)
