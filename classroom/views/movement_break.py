"""The movement break's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.commands.chance import generator
from classroom.forms.movement_break import BreakForm
from classroom.screens.movement_break import calls
from classroom.views import ownership


@require_safe
@never_cache
def movement_break(request: HttpRequest) -> HttpResponse:
    """Show a movement break. It stores nothing and names nobody, so it needs no log-in."""
    form = BreakForm(request.GET, ownership.teacher(request) if request.user.is_authenticated else None)
    seed = generator("break").getrandbits(32)
    practice, illustrator = form.practice(seed) or (None, None)
    return render(
        request, "projector/break.html", {"form": form, "forms": calls(seed, practice, illustrator)}
    )
