"""The HTTP polling fallback, for networks where sockets cannot get through."""

from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom.access import Visitor
from classroom.realtime.dispatch import Request, answer_all
from classroom.refusals import RefusalCode
from classroom.screens.base import Screen


@require_POST
@never_cache
def poll(request: HttpRequest, pk: int, opener: Callable[[Visitor, int], Screen]) -> HttpResponse:
    """Answer one message from a screen as its socket would, but with whole views in place of patches."""
    try:
        screen = opener(Visitor.of(request), pk)
    except Http404:
        return JsonResponse({"refused": RefusalCode.GONE}, status=404)
    screen.set_language(request.GET.get("language"))
    shown = request.GET.get("shown", "")
    screen.shown = int(shown) if shown.isascii() and shown.isdigit() and len(shown) < 10 else None
    is_small = len(request.body) <= settings.RYCERZE_MAX_MESSAGE
    [answer] = answer_all([Request(screen, request.body.decode(errors="replace") if is_small else "")])
    return JsonResponse(answer, json_dumps_params={"ensure_ascii": False})
