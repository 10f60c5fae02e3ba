"""Cards to print: one for each faction, and blank ones for placing units on paper."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from battles.admin.access import desk_action, desk_page
from battles.admin.replies import passes
from battles.admin.setup.guide import page
from battles.drawing.map.picture import Flag, draw_map
from battles.drawing.qr import qr_code
from battles.forms.desk.hosting import PrintedCardsForm
from battles.models import Campaign
from battles.narration.campaign.battle import signed
from battles.narration.campaign.terms import KINDS, MODIFIERS, STATS
from battles.rules.campaign.board import Board
from battles.rules.campaign.knowledge import starting_borders
from battles.rules.campaign.state import World
from battles.services.campaign.codes import code
from battles.services.campaign.links import Holder, holders_in, link, note_cards
from battles.services.campaign.queries.briefing import Briefing, brief
from battles.services.campaign.rights import Rights
from battles.services.campaign.storage.state import StoredWorld
from battles.views.address import site_for_phones
from battles.views.http import is_htmx
from battles.views.live import no_news

BLANK_LINES = 10
# Each shape's least ratio of width to height. setup.css narrows a tall map to keep it on the page.
SHAPES = {"wide": 1.4, "square": 0.9, "tall": 0.6, "taller": 0.35, "strip": 0}


@desk_page
def cards(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """`?faction=` with the key of a faction or a general leaves the others out."""
    site, only = site_for_phones(request), request.GET.get("faction")
    holders = [each for each in holders_in(campaign) if only in (None, each.owner.key)]
    briefings = {faction: brief(faction) for faction in {each.faction for each in holders}}
    return page(
        request,
        "cards.html",
        campaign,
        "desk_cards",
        cards=[_card(briefings[each.faction], each, site.root) for each in holders],
        any_first=any(not each.owner.card_address for each in holders),
        site=site,
        stats=STATS.values(),
    )


@desk_action
def printed(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The cards' page sends this when it is printed.

    It also does when a card is first shown, which may be photographed or saved without printing.
    """
    if passes(request, form := PrintedCardsForm(request.POST)):
        note_cards(campaign=campaign, **form.cleaned_data)
    return no_news() if is_htmx(request) else redirect("admin:desk_day", campaign.pk)


@desk_page
def blanks(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """They show only what is public, so anyone may be handed any of them."""
    world = StoredWorld(campaign)
    board, owners = world.board, starting_borders(world.state)
    known = {mark: each for mark, each in world.factions.items() if not each.hidden}
    public = World(
        day=1,
        board=board,
        factions=tuple(known),
        owners=owners,
        units={},
        places=world.state.places,
    )
    maps = [
        draw_map(
            public,
            known,
            underlay=campaign.underlay_address,
            name=f"blank-{copy}",
            legend_open=True,
        )
        for copy in range(len(known) or 1)
    ]
    context = {"shape": _shape(board), "lines": range(BLANK_LINES), "stats": STATS.values()}
    return page(request, "blanks.html", campaign, "desk_cards", maps=maps, **context)


def _card(briefing: Briefing, holder: Holder, root: str) -> dict[str, Any]:
    """Made from the briefing alone, so nothing hidden from the faction can change it."""
    view, rights, address = briefing.view, Rights.of(holder.general), root + link(holder.owner)
    flags = {mark: Flag(name, briefing.colours[mark]) for mark, name in briefing.names.items()}
    flag, modifiers = flags[view.faction], view.rules.modifiers._asdict()
    units = [
        (unit.badge, unit.stats, view.gazetteer.short_label(unit.cell))
        for unit in view.units.values()
    ]
    units += [(*unplaced, "") for unplaced in briefing.unplaced]
    if not rights.observer:
        units = [
            each for each in units if rights.commands(briefing.command.generals.get(each[0].id))
        ]
    name = f"card-{flag.colour}-{rights.number or 0}"
    return {
        "campaign": briefing.campaign,
        "flag": flag,
        "view": view,
        "link": address,
        "code": code(holder.owner),
        "rights": rights,
        "qr": qr_code(address, title=flag.name),
        "map": draw_map(
            view,
            flags,
            underlay=briefing.underlay,
            sightings=view.sightings,
            name=name,
            legend_open=True,
        ),
        "shape": _shape(view.board),
        "units": [(badge.name, KINDS[badge.kind], stats, cell) for badge, stats, cell in units],
        "modifiers": [(MODIFIERS[row], signed(change)) for row, change in modifiers.items()],
    }


def _shape(board: Board) -> str:
    return next(shape for shape, least in SHAPES.items() if board.width / board.height >= least)
