"""A faction's map screen, drawn once for each revision.

The reply to a march is the screen that the teammates are about to ask for, and a line that
confirms the order. So that line goes into the shared screen afterwards.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from battles.forms.campaign.orders import ORDER_FORMS
from battles.models import Faction
from battles.views.campaign.notices import dismissed
from battles.views.campaign.screens.overview import ListedUnit
from battles.views.campaign.screens.visit import Context
from battles.views.shared_replies import SECONDS_CACHED, SharedDrawings, shared_reply

MARCHING_ORDERS = "move", "hold"
NO_CONFIRMATION = "<div data-confirmation></div>"  # as overview.html has it

_screens = SharedDrawings(SECONDS_CACHED)


class Screen(NamedTuple):
    html: str
    revision: int  # the campaign's
    units: Mapping[str, ListedUnit]


def shared_screen(
    request: HttpRequest, revision: int, context_of: Callable[[], Context]
) -> HttpResponse:
    question = _question(request, revision)
    return shared_reply(request, question, lambda: _screen(request, revision, context_of).html)


def _question(request: HttpRequest, revision: int) -> tuple[object, ...]:
    """Each link has its own address, so the path keeps one seat's screens from another."""
    asked = request.path if request.method == "POST" else request.get_full_path()
    return "screen", asked, revision, sorted(dismissed(request))


def _screen(request: HttpRequest, revision: int, context_of: Callable[[], Context]) -> Screen:
    def draw() -> Screen:
        context = context_of()
        html = render_to_string("campaign/faction/screen.html", context, request)
        return Screen(html, context["briefing"].revision, context.get("lines", {}))

    return _screens.get(_question(request, revision), draw)


def confirmed_march(
    request: HttpRequest,
    faction: Faction,
    onward: Mapping[str, str],
    context_of: Callable[[Mapping[str, str]], Context],
) -> HttpResponse | None:
    """None for another kind of order, or if the game has moved on since it was saved."""
    if onward["saved"] not in MARCHING_ORDERS:
        return None
    faction.refresh_from_db(fields=["revision"])
    screen = _screen(request, faction.revision, lambda: context_of({}))
    if onward["at"] != str(screen.revision):
        return None
    saved, unit = ORDER_FORMS[onward["saved"]].saved, screen.units.get(onward["unit"])
    line = render_to_string("campaign/faction/saved.html", {"saved": saved, "just_ordered": unit})
    return HttpResponse(screen.html.replace(NO_CONFIRMATION, line, 1))
