"""Who may open a faction's pages. Only the link's cookie admits; a GM's sign-in does not."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from battles.models import Faction
from battles.services.campaign import links
from battles.services.campaign.deadlines import keep_time
from battles.services.campaign.links import Holder
from battles.views import throttle
from battles.views.http import is_htmx

COOKIE_AGE = timedelta(days=400)  # the longest that browsers keep one

KeyedView = Callable[[HttpRequest, str], HttpResponse]


def cookie_name(key: str) -> str:
    return f"seat-{key}"


@require_safe
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """It writes nothing, so a chat app's preview cannot use the link up."""
    holder = links.invited_by(secret)
    if not holder:
        return _shut_out(request, had_a_link=True, status=404)
    home = reverse("play", args=[holder.owner.key])
    response = redirect(home)
    response.set_cookie(
        cookie_name(holder.owner.key),
        secret,
        max_age=COOKIE_AGE,
        path=home,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def by_any_link(view: Callable[[HttpRequest, Holder], HttpResponse]) -> KeyedView:
    """For a view that tells the faction's link from a general's or an observer's by itself."""

    @wraps(view)
    def check(request: HttpRequest, key: str) -> HttpResponse:
        secret = request.COOKIES.get(cookie_name(key), "")
        holder = links.admit(key=key, secret=secret)
        if holder and keep_time(campaign=holder.faction.campaign):
            holder = links.admit(key=key, secret=secret)
        return view(request, holder) if holder else _shut_out(request, had_a_link=bool(secret))

    return check


def seated(view: Callable[[HttpRequest, Faction], HttpResponse]) -> KeyedView:
    """Any of a faction's links may read this view. Only its own may post to it."""

    @by_any_link
    @wraps(view)
    def check(request: HttpRequest, holder: Holder) -> HttpResponse:
        if holder.general and request.method not in ("GET", "HEAD"):
            raise PermissionDenied
        return view(request, holder.faction)

    return check


def _shut_out(request: HttpRequest, *, had_a_link: bool, status: int = 403) -> HttpResponse:
    """The reply does not reveal whether the faction exists. An open page is told to reload."""
    throttle.WRONG_LINKS.spend(request)
    if is_htmx(request):
        return HttpResponse(status=status, headers={"HX-Refresh": "true"})
    return render(
        request, "campaign/faction/shut_out.html", {"had_a_link": had_a_link}, status=status
    )
