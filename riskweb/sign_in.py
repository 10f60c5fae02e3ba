"""Signing in: by password, or by the link that `riskweb serve` opens on the host's own computer.

Wrong passwords lock a name at a network address. At an event, the game master and a player who is
guessing may well share one address, so a browser in which that name has signed in is exempt.
"""

from typing import Any

from django.conf import settings
from django.contrib import admin, auth, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from battles.admin.hosting.password import CAME_BY_LINK
from battles.services.hosting import accounts, welcome
from battles.views.address import is_from_this_computer

COOKIE = "signed_in_before"
A_YEAR = 365 * 24 * 60 * 60


def sign_in(request: HttpRequest) -> HttpResponse:
    response = admin.site.login(request)
    if request.method == "POST" and request.user.is_authenticated:
        _remember_browser(request, response)
    return response


@require_GET
def sign_in_by_link(request: HttpRequest, token: str) -> HttpResponse:
    """A request from another device is refused without using the link up."""
    may_try = is_from_this_computer(request) and not settings.PUBLIC_URL
    account = accounts.hosts_account() if may_try and welcome.redeem(token) else None
    if not account:
        if not request.user.is_authenticated:
            message = _(
                "That link works once, for two minutes, and only on the computer that runs "
                "Riskweb. Sign in here, or start Riskweb again."
            )
            messages.warning(request, message)
        return redirect("admin:index")
    is_first_time = account.last_login is None
    auth.login(request, account, backend="django.contrib.auth.backends.ModelBackend")
    request.session[CAME_BY_LINK] = True
    first_page = reverse("desk_choose_password", query={"first": 1})
    response = redirect(first_page if is_first_time else "admin:index")
    _remember_browser(request, response)
    return response


def has_signed_in_before(request: HttpRequest, credentials: dict[str, Any] | None) -> bool:
    account = request.get_signed_cookie(COOKIE, default=None, max_age=A_YEAR)
    name = (credentials or {}).get("username")
    return bool(account and User.objects.filter(pk=account, username=name).exists())


def _remember_browser(request: HttpRequest, response: HttpResponse) -> None:
    response.set_signed_cookie(
        COOKIE,
        str(request.user.pk),
        max_age=A_YEAR,
        path=reverse("admin:login"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
