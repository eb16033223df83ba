"""A class's term report, and the pages for its children's parents."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.forms.term import TermForm
from classroom.reports.parents import pages_for
from classroom.reports.term import term_of, usual_period
from classroom.views import ownership


@require_safe
@never_cache
@login_required
def report(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "teacher/term.html", _context(request, pk))


@require_safe
@never_cache
@login_required
def parents(request: HttpRequest, pk: int) -> HttpResponse:
    context = _context(request, pk)
    if term := context["term"]:
        context["pages"] = pages_for(context["class"], term, context["form"].cleaned_data["language"])
    return render(request, "teacher/parents.html", context)


def _context(request: HttpRequest, pk: int) -> dict[str, Any]:
    """Return the class, the form for the period, and the report, which is None if the form has an error."""
    school_class = ownership.school_class(request, pk)
    since, until = usual_period(school_class, timezone.localdate())
    form = TermForm({"since": since, "until": until} | request.GET.dict(), label_suffix="")
    days = form.cleaned_data if form.is_valid() else None
    term = days and term_of(school_class, days["since"], days["until"])
    return {"class": school_class, "form": form, "term": term}
