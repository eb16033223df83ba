"""Views for a session's summary, hardest riddles, diplomas and CSV export."""

from dataclasses import asdict
from datetime import date

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.reports.diplomas import diplomas_for
from classroom.reports.export import as_csv
from classroom.reports.rows import rows_of
from classroom.reports.summary import summarise
from classroom.views import ownership


@require_safe
@never_cache
@login_required
def summary(request: HttpRequest, pk: int) -> HttpResponse:
    session = ownership.session(request, pk)
    context = {
        "session": session,
        "summary": summarise(session),
        "can_be_continued": session.can_be_continued,
        "has_names": session.pupils.exclude(pawn=None).exists(),
    }
    return render(request, "teacher/summary.html", context)


@require_safe
@never_cache
@login_required
def hardest(request: HttpRequest, pk: int) -> HttpResponse:
    """Show the hardest riddles for the classroom screen, in the children's language and with no names."""
    session = ownership.session(request, pk)
    with translation.override(session.language):
        if riddles := [asdict(each) for each in summarise(session).hardest]:
            return render(request, "projector/hardest.html", {"riddles": riddles})
    return redirect("summary", pk)  # It says why there are none.


@require_safe
@never_cache
@login_required
def diplomas(request: HttpRequest, pk: int) -> HttpResponse:
    session = ownership.session(request, pk)
    return render(request, "teacher/diplomas.html", {"session": session, "diplomas": diplomas_for(session)})


@require_safe
@never_cache
@login_required
def export(request: HttpRequest, pk: int) -> HttpResponse:
    """Send the results as CSV. `day` is the lesson's date in the browser's time zone, for the name."""
    session = ownership.session(request, pk)
    try:
        day = date.fromisoformat(request.GET["day"]) if "day" in request.GET else session.created_at.date()
    except ValueError:
        raise BadRequest("day must be a date, such as 2027-03-01") from None
    class_name = session.school_class.name if session.school_class else ""
    title = slugify(f"rycerze {class_name} {day}", allow_unicode=True)
    return HttpResponse(
        as_csv(session, rows_of(session)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{title}.csv")},
    )
