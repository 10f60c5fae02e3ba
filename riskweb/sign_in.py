"""Signing in. Wrong passwords lock a name at an address, except in a browser that it has used.

At an event, the game master and a player who is guessing may well share one address.
"""

from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse

COOKIE = "signed_in_before"
A_YEAR = 365 * 24 * 60 * 60


def sign_in(request: HttpRequest) -> HttpResponse:
    response = admin.site.login(request)
    if request.method == "POST" and request.user.is_authenticated:
        response.set_signed_cookie(
            COOKIE,
            str(request.user.pk),
            max_age=A_YEAR,
            path=request.path,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Strict",
        )
    return response


def has_signed_in_before(request: HttpRequest, credentials: dict[str, Any] | None) -> bool:
    account = request.get_signed_cookie(COOKIE, default=None, max_age=A_YEAR)
    name = (credentials or {}).get("username")
    return bool(account and User.objects.filter(pk=account, username=name).exists())
