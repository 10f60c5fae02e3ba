"""The computer takes its factions' turns (§12). Call these under the campaign's lock."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from django.db import transaction

from battles.models import Action, Campaign, Faction, VirtualUnit
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.computer.aims import Style
from battles.rules.campaign.computer.placing import placements
from battles.rules.campaign.computer.turn import take_turn
from battles.rules.campaign.knowledge import view_of
from battles.rules.campaign.orders import Means, Orders
from battles.rules.campaign.units import Kind
from battles.services.campaign.journal import log
from battles.services.campaign.names import unit_key
from battles.services.campaign.storage.orders import load_orders, replace_orders_of
from battles.services.campaign.storage.state import StoredWorld

logger = logging.getLogger(__name__)

STYLES = {style.value: style for style in Style}  # by a faction's `played_by`


def give_orders(campaign: Campaign, factions: Iterable[Faction]) -> None:
    """For those of `factions` that it plays, in place of the orders that they had.

    A fault costs that faction its turn and goes in the journal. It never stops the game.
    """
    world = None
    for faction in [each for each in factions if each.played_by in STYLES]:
        world = world or StoredWorld(campaign)
        try:
            with transaction.atomic():
                _take_turn(world, world.factions[faction.mark], STYLES[faction.played_by])
        except Exception as fault:
            logger.exception("The computer gave no orders on day %s", campaign.day)
            log(campaign, Action.COMPUTER_FAILED, by="", subject=faction.name, reason=repr(fault))
            world = None  # it may hold what was not saved


def _take_turn(world: StoredWorld, faction: Faction, style: Style) -> None:
    scouted, orders = take_turn(faction.mark, style, world.state, load_orders(world), world.rules)
    world.save(scouted)
    replace_orders_of(world, faction, _numbered(faction, orders))
    Faction.objects.filter(pk=faction.pk).update(serial=faction.serial, saved=True, givers={})


def _numbered(faction: Faction, orders: Orders) -> Orders:
    """Give new purchases the faction's own numbers, and new units their ids and names."""
    improvements, raisings = [], []
    for improvement in orders.improvements:
        if improvement.means is Means.COINS:
            faction.serial += 1
            improvements.append(replace(improvement, number=faction.serial))
        else:  # a request that its players made, which has its number
            improvements.append(improvement)
    for raising in orders.raisings:
        faction.serial += 1
        key, name = unit_key(faction, faction.serial), f"{KINDS[raising.kind]} {faction.serial}"
        raisings.append(replace(raising, number=faction.serial, unit=key, name=name.capitalize()))
    return replace(orders, improvements=tuple(improvements), raisings=tuple(raisings))


def chosen_cells(world: StoredWorld) -> dict[str, Cell]:
    """Where it will put its units that have no cell when the campaign starts, by their keys."""
    chosen: dict[str, Cell] = {}
    for faction in world.factions.values():
        if faction.played_by in STYLES:
            rows = (row for row in world.unit_rows if row.faction_id == faction.pk)
            unplaced = {row.key: Kind(row.kind) for row in rows if not row.territory_id}
            view = view_of(faction.mark, world.state, Orders(), world.rules)
            chosen |= placements(view, unplaced)
    return chosen


def place_units(campaign: Campaign) -> None:
    world = StoredWorld(campaign)
    chosen = chosen_cells(world)
    rows = [row for row in world.unit_rows if row.key in chosen]
    for row in rows:
        row.territory_id = world.territory_ids[chosen[row.key]]
    VirtualUnit.objects.bulk_update(rows, ["territory"])
