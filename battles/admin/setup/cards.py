"""Cards to print: one for each faction, and blank ones for placing units on paper."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battles.admin.access import desk_page
from battles.admin.setup.address import site_for_phones
from battles.admin.setup.guide import page
from battles.drawing.map.picture import Flag, draw_map
from battles.drawing.qr import qr_code
from battles.models import Campaign
from battles.narration.campaign.battle import signed
from battles.narration.campaign.terms import KINDS, MODIFIERS, STATS
from battles.rules.campaign.board import Board
from battles.rules.campaign.state import World
from battles.services.campaign.queries.briefing import Briefing, brief
from battles.services.campaign.storage.state import StoredWorld

BLANK_LINES = 10
# By the least ratio of width to height; setup.css narrows a tall map to keep it on the page.
SHAPES = {"wide": 1.4, "square": 0.9, "tall": 0.6, "taller": 0.35, "strip": 0}


@desk_page
def cards(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """`?faction=` with a faction's key leaves the others out."""
    site, only = site_for_phones(request), request.GET.get("faction")
    factions = [each for each in campaign.factions.all() if only in (None, each.key)]
    printed = [_card(brief(each), site.link(each)) for each in factions]
    return page(
        request,
        "cards.html",
        campaign,
        "desk_cards",
        cards=printed,
        site=site,
        stats=STATS.values(),
    )


@desk_page
def blanks(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """They show only what is public, so anyone may be handed any of them."""
    world = StoredWorld(campaign)
    board, owners = world.board, world.state.starting_owners
    public = World(day=1, board=board, factions=world.state.factions, owners=owners, units={})
    maps = [
        draw_map(public, world.factions, name=f"blank-{copy}", legend_open=True)
        for copy in range(len(world.factions) or 1)
    ]
    context = {"shape": _shape(board), "lines": range(BLANK_LINES), "stats": STATS.values()}
    return page(request, "blanks.html", campaign, "desk_cards", maps=maps, **context)


def _card(briefing: Briefing, link: str) -> dict[str, Any]:
    """Made from the briefing alone, so nothing hidden from the faction can change it (§3)."""
    view = briefing.view
    flags = {mark: Flag(name, briefing.colours[mark]) for mark, name in briefing.names.items()}
    flag, modifiers = flags[view.faction], view.rules.modifiers._asdict()
    units = [(unit.badge, unit.stats, view.board.name(unit.cell)) for unit in view.units.values()]
    units += [(*unplaced, "") for unplaced in briefing.unplaced]
    name = f"card-{flag.colour}"
    return {
        "campaign": briefing.campaign,
        "flag": flag,
        "view": view,
        "link": link,
        "qr": qr_code(link, title=flag.name),
        "map": draw_map(view, flags, sightings=view.sightings, name=name, legend_open=True),
        "shape": _shape(view.board),
        "units": [(badge.name, KINDS[badge.kind], stats, cell) for badge, stats, cell in units],
        "modifiers": [(MODIFIERS[row], signed(change)) for row, change in modifiers.items()],
    }


def _shape(board: Board) -> str:
    return next(shape for shape, least in SHAPES.items() if board.width / board.height >= least)
