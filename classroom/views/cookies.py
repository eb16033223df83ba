"""The cookies for which secret links and join codes are swapped."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from classroom.access import DEVICE_COOKIE
from classroom.models import new_token


def keep(response: HttpResponse, name: str, token: str, path: str = "/") -> HttpResponse:
    response.set_cookie(
        name,
        token,
        max_age=timedelta(days=365),
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def device_token(request: HttpRequest) -> str:
    return request.COOKIES.get(DEVICE_COOKIE) or new_token()
