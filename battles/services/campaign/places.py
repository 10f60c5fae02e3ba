"""Naming places, before day 1 or on any day (§10)."""

from dataclasses import replace

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Action, Campaign, Phase
from battles.narration.campaign.problems import refusing
from battles.rules.campaign.board import Cell
from battles.rules.campaign.limits import MAX_PLACES
from battles.rules.campaign.places import Gazetteer, Place
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name
from battles.services.campaign.storage.state import gazetteer_of, places_of, save_places


def name_place(
    *, campaign: Campaign, cell: Cell, place: Place, instead_of: Cell | None = None, by: str
) -> None:
    """Add a place, or put it `instead_of` the one in that cell."""
    place = replace(place, name=checked_name(place.name))
    with changing(campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        board, others = gazetteer_of(campaign).board, places_of(campaign)
        old = _take(others, instead_of) if instead_of else None
        _check_room(Gazetteer(board, others), cell, place)
        if (cell, place) == (instead_of, old):
            return
        save_places(campaign, {**others, cell: place})
        changes = {
            "name": (old.name if old else place.name, place.name),
            "cell": (instead_of and board.name(instead_of), board.name(cell)),
            "place_income": (old and old.income, place.income),
            "place_points": (old and old.points, place.points),
        }
        action = Action.PLACE_CHANGED if old else Action.PLACE_ADDED
        log(campaign, action, by=by, subject=place.name, changes=changes)


def remove_place(*, campaign: Campaign, cell: Cell, by: str) -> None:
    with changing(campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        places = places_of(campaign)
        removed = _take(places, cell)
        save_places(campaign, places)
        log(campaign, Action.PLACE_REMOVED, by=by, subject=removed.name)


def _take(places: dict[Cell, Place], cell: Cell) -> Place:
    if cell not in places:
        raise Stale(_("That place has been moved or removed meanwhile."))
    return places.pop(cell)


def _check_room(others: Gazetteer, cell: Cell, place: Place) -> None:
    if cell not in others:
        raise Stale(_("The map’s size or its factions have changed. Look, and save again."))
    if cell in others.places:
        message = _("%(cell)s has a name already. Choose another cell, or change that place.")
        raise Refusal(message % {"cell": others.label(cell)}, field="cell")
    if len(others.places) >= MAX_PLACES:
        raise Refusal(_("A map has room for %(most)s places.") % {"most": MAX_PLACES})
    with refusing("name"):
        others.check_name(cell, place.name)
