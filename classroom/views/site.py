"""Site-wide views: the home page, the health check, the scripts' translations and the tablet test."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from classroom.health import CHECKS
from classroom.views import pupils


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return redirect("sessions") if request.user.is_authenticated else pupils.join(request)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if down := [name for name, answers in CHECKS.items() if not answers()]:
        return HttpResponse(f"no answer from: {', '.join(down)}", content_type="text/plain", status=503)
    return HttpResponse("ok", content_type="text/plain")


@require_safe
def javascript_catalog(request: HttpRequest, language: str) -> HttpResponseBase:
    """Serve the scripts' translations in the URL's language, since a session's may not be the browser's."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["classroom"])(request)


@require_safe
def tablet_test(request: HttpRequest) -> HttpResponse:
    return render(request, "pupil/test.html")
