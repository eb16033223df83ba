"""The movement break's page."""

import secrets
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.forms.movement_break import BreakForm
from classroom.screens import riddles, tables
from classroom.sessions import planning
from classroom.views import ownership
from game.lesson.herald import SOLUTION_SECONDS
from game.lesson.movement_break import movement_break as plan_break
from game.riddles.topic import Illustrator
from game.stages import Leading


@require_safe
@never_cache
def movement_break(request: HttpRequest) -> HttpResponse:
    """Show a movement break. It stores nothing and names nobody, so it needs no log-in."""
    form = BreakForm(request.GET, ownership.teacher(request) if request.user.is_authenticated else None)
    seed = secrets.randbits(32)
    practice, illustrator = form.practice(seed) or (None, None)
    calls = plan_break(seed, planning.exercises(), practice)
    forms = {
        name: [_call(call, illustrator, quiet=name == "quiet") for call in calls]
        for name in ("usual", "quiet")
    }
    return render(request, "projector/break.html", {"form": form, "forms": forms})


def _call(call: Leading, illustrator: Illustrator | None, *, quiet: bool) -> dict[str, Any]:
    """Return a call's exercise and, if it has one, the riddle that is shown until `asks_until`."""
    exercise = tables.exercise(planning.exercises()[call.exercise], call.ends, quiet=quiet)
    if not (call.riddle and illustrator):
        return {"exercise": exercise, "riddle": None, "asks_until": 0}
    return {
        "exercise": riddles.chanted(exercise, riddles.solved(illustrator, call.riddle, was_for_room=True)),
        "riddle": riddles.asked(illustrator, call.riddle, for_room=True),
        "asks_until": call.starts - SOLUTION_SECONDS,
    }
