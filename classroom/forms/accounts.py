"""Forms for logging in, for a new account, and for how long the installation keeps names."""

from typing import TYPE_CHECKING

from django import forms
from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models import Retention, Teacher

if TYPE_CHECKING:
    TeacherForm = BaseUserCreationForm[Teacher]
    BaseRetentionForm = forms.ModelForm[Retention]
else:  # Django's classes are generic only in their stubs.
    TeacherForm = BaseUserCreationForm
    BaseRetentionForm = forms.ModelForm


class LogInForm(AuthenticationForm):
    def clean_username(self) -> str:
        """Return one spelling for a name in any case, so that wrong passwords are counted together too."""
        name: str = self.cleaned_data["username"]
        teacher = Teacher.named(name)
        return teacher.username if teacher else name.casefold()


class NewTeacherForm(TeacherForm):
    class Meta:
        model = Teacher
        fields = ("username",)

    def clean_username(self) -> str:
        """Refuse a name that differs from another only in case."""
        name: str = self.cleaned_data["username"]
        if Teacher.named(name):
            raise self.instance.unique_error_message(Teacher, ["username"])
        return name


def periods() -> dict[int, str]:
    """Return the labels of the retention periods, by their length in days."""
    return {
        7: gettext("a week"),
        30: gettext("a month"),
        182: gettext("half a year"),
        365: gettext("a year"),
        730: gettext("two years"),
    }


class RetentionForm(BaseRetentionForm):
    days = forms.TypedChoiceField(label=_("Sessions keep children’s names for"), choices=periods, coerce=int)

    class Meta:
        model = Retention
        fields = ("days",)
