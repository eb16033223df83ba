"""The help pages. They name nobody, so a parent or a head teacher needs no log-in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.forms.accounts import periods
from classroom.models import Retention
from classroom.sessions.addresses import origins_for_tablets


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "teacher/guide.html", {"origin": origins_for_tablets(request)[0]})


@require_safe
def stored(request: HttpRequest) -> HttpResponse:
    """Show what data is stored, and for how long."""
    return render(request, "teacher/stored.html", {"period": periods()[Retention.current().days]})
