"""A dispatch: what a faction knows today, on one sheet, with a form for its orders.

It is made from the briefing alone, and holds no link, key or code: a stolen dispatch is not a
stolen army. The desk prints everyone's, and a phone saves its own as one file.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from battles.drawing.map.looks import monograms
from battles.drawing.map.picture import swatch
from battles.narration.campaign.terms import STATS, TREATIES
from battles.rules.campaign.foresight import rations_of
from battles.rules.campaign.state import Treaty
from battles.services.campaign.links import Holder
from battles.services.campaign.queries.briefing import Briefing, brief
from battles.services.campaign.queries.reports import FactionReports
from battles.services.campaign.rights import Rights
from battles.services.campaign.underlay import inline_underlay
from battles.views.campaign.access import by_any_link
from battles.views.campaign.screens.overview import listed_units, seen_in_words
from battles.views.campaign.screens.page import deadline_of
from battles.views.campaign.screens.reports import morning_report
from battles.views.campaign.screens.treasury import treasury
from battles.views.campaign.screens.visit import Visit
from battles.views.http import attachment
from battles.views.lanes import slow

STYLESHEETS = "riskweb.css", "campaign/campaign.css", "campaign/dispatch.css"
# Each shape's least ratio of width to height. dispatch.css narrows a tall map to keep it short.
SHAPES = {"wide": 1.3, "square": 0.9, "tall": 0.6, "taller": 0.35, "strip": 0}


@slow
@require_safe
@by_any_link
def download(request: HttpRequest, holder: Holder) -> HttpResponse:
    """The file asks nothing of the network: its styles and the GM's picture are inside it."""
    faction, general = holder
    briefing = replace(brief(faction), underlay=inline_underlay(faction.campaign))
    [sheet] = draw_dispatches(briefing, FactionReports(faction), [Rights.of(general)])
    day = briefing.view.day
    context = {"sheet": sheet, "styles": _styles(), "faction": faction.name, "day": day}
    page = render_to_string("campaign/dispatch/file.html", context)
    return attachment(f"dispatch-{day}.html", page.encode(), "text/html; charset=utf-8")


def draw_dispatches(briefing: Briefing, told: FactionReports, readers: list[Rights]) -> list[str]:
    """One faction's dispatch, for each of `readers`."""
    view, names, leader = briefing.view, briefing.names, Visit(briefing, told, {})
    colour, yesterday = briefing.colours[view.faction], max(told.days, default=None)
    ratio = view.board.width / view.board.height
    shared = {
        "briefing": briefing,
        "view": view,
        "faction": names[view.faction],
        "running": leader.running,
        "placing": leader.placing,
        "deadline": deadline_of(leader),
        "shape": next(shape for shape, least in SHAPES.items() if ratio >= least),
        "yesterday": yesterday,
        "morning": morning_report(briefing, told, yesterday) if yesterday else None,
        "notices": [each for each in leader.notices if each.day >= view.day - 1],
        "enemies": seen_in_words(leader, view.enemies_at),
        "treaties": [
            (names[other], TREATIES[treaty])
            for other in view.factions
            if other != view.faction and (treaty := view.treaty(view.faction, other)) != Treaty.WAR
        ],
        "offers": [(names[other], TREATIES[offer]) for other, offer in view.offers.items()],
        "rations": rations_of(view),
        "purchases": treasury(leader)["purchases"],
        "stats": STATS.values(),
    }
    sheets: list[str] = []
    for rights in readers:
        visit, name = replace(leader, rights=rights), f"dispatch-{colour}-{rights.number or 0}"
        own = {
            "rights": rights,
            "swatch": swatch(colour, monograms(names)[view.faction], name=f"{name}-swatch"),
            "map": visit.map(name=name, legend_open=True),
            "units": listed_units(visit),
        }
        sheets.append(render_to_string("campaign/dispatch/sheet.html", shared | own))
    return sheets


@cache
def _styles() -> str:
    return "".join(Path(str(finders.find(name))).read_text("utf-8") for name in STYLESHEETS)
