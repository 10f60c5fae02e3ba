"""The GM corrects a running campaign. An edit keeps to the rules, and is logged with its reason.

Each service returns what it did to units and their orders. Their owners get the same as notices.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign, Faction, Order, Phase
from battles.narration.campaign.problems import refusing
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.checks import (
    check_ownable,
    check_route,
    check_standing,
    check_stats,
    check_terrain,
)
from battles.rules.campaign.corrections import Correction, corrections_between
from battles.rules.campaign.errors import Illegal
from battles.rules.campaign.knowledge import hear_of_loss
from battles.rules.campaign.limits import MAX_STAT, MAX_UNITS
from battles.rules.campaign.orders import Move, Orders
from battles.rules.campaign.sight import record
from battles.rules.campaign.state import Sighting, State
from battles.rules.campaign.units import Kind, Stats, Unit
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name, checked_text, next_number, unit_key
from battles.services.campaign.notes import notify_of_correction
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld


def add_unit(
    *,
    faction: Faction,
    revision: int,
    name: str,
    kind: Kind,
    stats: Stats,
    cell: Cell,
    reason: str,
    by: str,
) -> list[Correction]:
    with _editing(faction.campaign, revision, reason) as world:
        if len(world.state.units) >= MAX_UNITS:
            raise Refusal(_("The limit is %(most)s units.") % {"most": MAX_UNITS})
        key = unit_key(faction, next_number(faction))
        unit = Unit(key, checked_name(name), faction.mark, kind, cell, stats)
        return _swap_unit(world, None, unit, Action.UNIT_ADDED, reason, by)


def change_unit(
    *,
    campaign: Campaign,
    revision: int,
    unit: str,
    name: str,
    kind: Kind,
    stats: Stats,
    cell: Cell,
    wounded: int,
    reason: str,
    by: str,
) -> list[Correction]:
    with _editing(campaign, revision, reason) as world:
        old = _unit(world, unit)
        new = replace(old, name=checked_name(name), kind=kind, stats=stats, cell=cell)
        return _swap_unit(
            world, old, replace(new, wounded=wounded), Action.UNIT_CHANGED, reason, by
        )


def remove_unit(
    *, campaign: Campaign, revision: int, unit: str, reason: str, by: str
) -> list[Correction]:
    with _editing(campaign, revision, reason) as world:
        return _swap_unit(world, _unit(world, unit), None, Action.UNIT_REMOVED, reason, by)


def change_cell(
    *,
    campaign: Campaign,
    revision: int,
    cell: Cell,
    terrain: Terrain,
    owner: Faction | None,
    reason: str,
    by: str,
) -> list[Correction]:
    with _editing(campaign, revision, reason) as world:
        before, taker = world.state, owner.mark if owner else None
        loser = before.owners.get(cell)
        rows = [list(row) for row in before.board.rows]
        rows[cell.row][cell.column] = terrain
        board = replace(before.board, rows=tuple(map(tuple, rows)))
        owners = {at: mark for at, mark in {**before.owners, cell: taker}.items() if mark}
        after = replace(before, board=board, owners=owners)
        if loser and loser != taker:
            heard = hear_of_loss(before.sightings[loser].get(cell), before.day, taker)
            after = record(after, [(loser, cell, heard)])
        if taker:
            with refusing("owner"):
                check_ownable(board, cell)
        if terrain is Terrain.MOUNTAINS and terrain is not before.board.terrain(cell):
            for mark in before.factions:  # all can see mountains, and know that nobody owns them
                after = _with_sighting(after, mark, cell, Sighting(before.day, None, None))
        for unit in before.units_at(cell):
            with refusing("terrain"):
                check_terrain(board, unit.kind, cell)
            after = _seen_by(after, unit)
        changes = {
            "terrain": (before.board.terrain(cell), terrain),
            "owner": (world.names.get(loser or ""), owner.name if owner else None),
        }
        subject = board.name(cell)
        log(world.campaign, Action.CELL, by=by, subject=subject, reason=reason, changes=changes)
        return _apply(world, after)


@contextmanager
def _editing(campaign: Campaign, revision: int, reason: str) -> Iterator[StoredWorld]:
    checked_text(reason, field="reason")
    with changing(campaign, Phase.RUNNING, revision=revision) as campaign:
        yield StoredWorld(campaign)


def _unit(world: StoredWorld, key: str) -> Unit:
    if key not in world.state.units:
        raise Refusal(_("That unit is no longer on the map."))
    return world.state.units[key]


def _swap_unit(
    world: StoredWorld, old: Unit | None, new: Unit | None, action: Action, reason: str, by: str
) -> list[Correction]:
    unit, state = new or old, world.state
    assert unit
    if new:
        with refusing():
            check_stats(new.kind, new.stats, most=max(MAX_STAT, *(old.stats if old else [0])))
        with refusing("cell"):
            check_standing(state.board, new, state.units_at(new.cell))
        edited = _seen_by(replace(state, units={**state.units, new.id: new}), new)
    else:
        others = {key: other for key, other in state.units.items() if key != unit.id}
        edited = replace(state, units=others)
    before, after = _for_the_journal(state.board, old), _for_the_journal(state.board, new)
    changes = {what: (before.get(what), after.get(what)) for what in {**before, **after}}
    log(world.campaign, action, by=by, subject=unit.name, reason=reason, changes=changes)
    return _apply(world, edited)


def _for_the_journal(board: Board, unit: Unit | None) -> Mapping[str, object]:
    if not unit:
        return {}
    return {
        "name": unit.name,
        "kind": unit.kind,
        "cell": board.name(unit.cell),
        "stats": str(unit.stats),
        "wounded": unit.wounded,
    }


def _seen_by(state: State, unit: Unit) -> State:
    """A unit sees the cell that it stands on."""
    sighting = Sighting(state.day, state.owners.get(unit.cell), units=())
    return _with_sighting(state, unit.faction, unit.cell, sighting)


def _with_sighting(state: State, faction: str, cell: Cell, sighting: Sighting) -> State:
    known = {**state.sightings[faction], cell: sighting}
    return replace(state, sightings={**state.sightings, faction: known})


def _apply(world: StoredWorld, after: State) -> list[Correction]:
    """Save the edit, and drop the orders that it makes impossible."""
    campaign, before, given = world.campaign, world.state, load_orders(world)
    kept = _still_possible(given, after)
    world.save(after)  # which deletes a removed unit's orders with it
    stranded = given.moves.keys() - kept.moves.keys()
    Order.objects.filter(unit__campaign=campaign, unit__key__in=stranded).delete()
    for raising in set(given.raisings) - set(kept.raisings):
        world.factions[raising.faction].purchases.filter(number=raising.number).delete()

    found = corrections_between(before, after, given, kept)
    for mark, correction in found:
        notify_of_correction(campaign, world.factions[mark], correction)
    must_look_again = [mark for mark, correction in found if correction.dropped]
    campaign.factions.filter(mark__in=must_look_again).update(ready=False)
    return [correction for _mark, correction in found]


def _still_possible(orders: Orders, state: State) -> Orders:
    def walkable(unit: str, move: Move) -> bool:
        try:
            check_route(state.board, state.units[unit], move.route)
        except Illegal:
            return False
        return True

    return replace(
        orders,
        moves={
            u: move for u, move in orders.moves.items() if u in state.units and walkable(u, move)
        },
        improvements=tuple(each for each in orders.improvements if each.unit in state.units),
        raisings=tuple(
            each for each in orders.raisings if each.kind.stands_on(state.board.terrain(each.cell))
        ),
    )
