from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.access import Visitor
from classroom.addresses import origins_for_tablets
from classroom.models import Status


@require_safe
@never_cache
@login_required
def dashboard(request: HttpRequest, pk: int) -> HttpResponse:
    session = Visitor.of(request).own_session(pk)
    if session.status == Status.ENDED:
        return redirect(session)
    context = {"session": session, "origins": origins_for_tablets(request)}
    return render(request, "teacher/dashboard.html", context)
