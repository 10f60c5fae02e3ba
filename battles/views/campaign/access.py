"""Who may open a faction's pages. Only the link's cookie admits; a GM's sign-in does not."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from battles.models import Faction
from battles.services.campaign import links
from battles.services.campaign.deadlines import keep_time
from battles.views import throttle
from battles.views.http import is_htmx

COOKIE_AGE = timedelta(days=400)  # the longest that browsers keep one


def cookie_name(key: str) -> str:
    return f"seat-{key}"


@require_safe
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """It writes nothing, so a chat app's preview cannot use the link up."""
    faction = links.invited_by(secret)
    if not faction:
        return _shut_out(request, had_a_link=True, status=404)
    home = reverse("play", args=[faction.key])
    response = redirect(home)
    response.set_cookie(
        cookie_name(faction.key),
        secret,
        max_age=COOKIE_AGE,
        path=home,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def seated(
    view: Callable[[HttpRequest, Faction], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    @wraps(view)
    def check(request: HttpRequest, key: str) -> HttpResponse:
        secret = request.COOKIES.get(cookie_name(key), "")
        faction = links.admit(key=key, secret=secret)
        if faction and keep_time(campaign=faction.campaign):
            faction = links.admit(key=key, secret=secret)
        return view(request, faction) if faction else _shut_out(request, had_a_link=bool(secret))

    return check


def _shut_out(request: HttpRequest, *, had_a_link: bool, status: int = 403) -> HttpResponse:
    """The reply does not reveal whether the faction exists. An open page is told to reload."""
    throttle.WRONG_LINKS.spend(request)
    if is_htmx(request):
        return HttpResponse(status=status, headers={"HX-Refresh": "true"})
    return render(
        request, "campaign/faction/shut_out.html", {"had_a_link": had_a_link}, status=status
    )
