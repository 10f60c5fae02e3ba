"""A faction's phones. The cookie is the only key here: a GM's sign-in counts for nothing."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from battles.formats.sheets.reports import report_rows
from battles.formats.spreadsheet_out import write_csv
from battles.models import Faction
from battles.narration.campaign.report import report_of
from battles.polls import Pulse, following, polling
from battles.services.campaign import seats
from battles.services.campaign.queries.briefing import brief
from battles.services.campaign.queries.reports import FactionReports
from battles.views import throttle
from battles.views.campaign.screens.replies import faction_page
from battles.views.downloads import CSV, attachment

COOKIE_AGE = timedelta(days=400)  # the longest that browsers keep one


def cookie_name(key: str) -> str:
    return f"seat-{key}"


@require_safe
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """It writes nothing, so a chat app's preview cannot use the link up."""
    faction = seats.invited_by(secret)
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
        faction = seats.admit(key=key, secret=secret)
        return view(request, faction) if faction else _shut_out(request, had_a_link=bool(secret))

    return check


def _signal(request: HttpRequest, key: str) -> str | None:
    """None unless the phone holds the faction's secret."""
    return seats.current_signal(key=key, secret=request.COOKIES.get(cookie_name(key), ""))


def _page_pulse(request: HttpRequest, key: str) -> Pulse | None:
    is_refresh = request.META.get("HTTP_HX_TRIGGER") == "play-refresh"
    return Pulse(signal) if is_refresh and (signal := _signal(request, key)) else None


def _poll_pulse(request: HttpRequest, key: str) -> Pulse | None:
    signal = _signal(request, key)
    return Pulse(signal, signal == request.GET.get("seen")) if signal else None


@following(_page_pulse)
@require_http_methods(["GET", "HEAD", "POST"])
@seated
def play(request: HttpRequest, faction: Faction) -> HttpResponse:
    extra = {"poll_address": "poll/", "csv_address": "reports.csv"}
    return faction_page(request, faction, extra=extra)


@polling(_poll_pulse)
@seated
def poll(request: HttpRequest, faction: Faction) -> HttpResponse:
    """The page is told to fetch itself again."""
    return HttpResponse(content_type="text/plain", headers={"HX-Trigger": "news"})


@require_safe
@seated
def reports_csv(request: HttpRequest, faction: Faction) -> HttpResponse:
    briefing, told = brief(faction), FactionReports(faction)
    reports = {
        day: report_of(told.of(day), briefing.view.board, briefing.names) for day in told.days
    }
    return attachment("reports.csv", write_csv(report_rows(reports)), CSV)


def _shut_out(request: HttpRequest, *, had_a_link: bool, status: int = 403) -> HttpResponse:
    """The same whether or not there is such a faction. An open page reloads, and so goes blank."""
    throttle.WRONG_LINKS.spend(request)
    if "HX-Request" in request.headers:
        return HttpResponse(status=status, headers={"HX-Refresh": "true"})
    return render(
        request, "campaign/faction/shut_out.html", {"had_a_link": had_a_link}, status=status
    )
