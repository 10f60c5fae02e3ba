"""Drawing the map and its starting borders."""

import random
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

import msgspec
from django.db.models import F, Q
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Action, Campaign, Phase
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.limits import MAX_SIDE
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import World
from battles.rules.campaign.units import Unit
from battles.rules.mapmaking.chart import Landscape, make_chart
from battles.rules.mapmaking.room import ENOUGH_CELLS, sizes_from
from battles.services.campaign.changes import changing
from battles.services.campaign.founding import add_cells
from battles.services.campaign.journal import log
from battles.services.campaign.setup.factions import contenders, fill_up_to
from battles.services.campaign.storage.map import save_map
from battles.services.campaign.storage.state import StoredWorld, save_places


class WayBack(msgspec.Struct):
    """What it takes to undo a change of the map."""

    board: Board  # as it was before, like `owners`
    owners: list[tuple[Cell, str]]
    lifted: dict[str, Cell]  # where each unit stood that lost its place
    left: str  # a digest of the map after the change
    places: list[tuple[Cell, Place]] = []  # those that were cut off

    def leads_from(self, world: World) -> bool:
        """False once the map has been changed again."""
        return self.left == _digest(world)


class Redrawn(NamedTuple):
    lifted: list[Unit]  # they lost their place, and must be placed again
    way_back: WayBack | None  # None if nothing changed


def paint(
    *,
    campaign: Campaign,
    terrain: Mapping[Cell, Terrain],
    owners: Mapping[Cell, str | None],
    factions: int = 0,
    by: str,
) -> Redrawn:
    """Change only these cells, so two GMs can paint at once. Add factions up to that number."""
    with changing(campaign, Phase.SETUP) as campaign:
        if factions:
            fill_up_to(campaign=campaign, count=factions, by=by)
        world = StoredWorld(campaign)
        board = world.board
        on_the_map = all(cell in board for cell in (*terrain, *owners))
        if not on_the_map or not set(owners.values()) <= {None, *world.factions}:
            raise Stale(_("The map’s size or its factions have changed. Look, and save again."))
        rows = tuple(
            tuple(terrain.get(Cell(x, y), old) for x, old in enumerate(row))
            for y, row in enumerate(board.rows)
        )
        held = {cell: mark for cell, mark in {**world.state.owners, **owners}.items() if mark}
        return redraw(world, replace(board, rows=rows), held, by=by)


def resize(*, campaign: Campaign, width: int, height: int, alphabet: Alphabet, by: str) -> Redrawn:
    """Add unowned land at the right and at the bottom, or cut the map there."""
    with changing(campaign, Phase.SETUP) as campaign:
        world = StoredWorld(campaign)
        board = blank_board(width, height, alphabet, over=world.board)
        owners = {cell: mark for cell, mark in world.state.owners.items() if cell in board}
        return redraw(world, board, owners, by=by)


def generate(
    *,
    campaign: Campaign,
    factions: int,
    landscape: Landscape,
    seed: int,
    mountains: bool = False,
    grow: bool = False,
    by: str,
) -> Redrawn:
    """Replace the map with a fair random one, adding factions up to that number.

    Wild and hidden factions get no land, and do not count. With `grow`, the map is enlarged until
    every other has enough cells.
    """
    with changing(campaign, Phase.SETUP) as campaign:
        landless = campaign.factions.count() - contenders(campaign).count()
        fill_up_to(campaign=campaign, count=factions + landless, by=by)
        world, chance = StoredWorld(campaign), random.Random(seed).random
        marks, size = (
            [each.mark for each in contenders(campaign)],
            (campaign.width, campaign.height),
        )
        sizes, least = (sizes_from(*size), ENOUGH_CELLS) if grow else ([size], 0)
        charts = (
            make_chart(*each, marks, landscape, chance, mountains=mountains, least_cells=least)
            for each in sizes
        )
        if not (chart := next(filter(None, charts), None)):
            message = _("The map is too small for that. Enlarge it, or choose fewer factions.")
            raise Refusal(message, field="factions")
        return redraw(world, replace(world.board, rows=chart.board.rows), chart.owners, by=by)


def blank_board(width: int, height: int, alphabet: Alphabet, over: Board | None = None) -> Board:
    """Plain land, except that cells of the board `over` keep their terrain."""
    for field, side in ("width", width), ("height", height):
        if not 1 <= side <= MAX_SIDE:
            message = _("A side of the map has from 1 to %(most)s cells.") % {"most": MAX_SIDE}
            raise Refusal(message, field=field)

    def terrain(cell: Cell) -> Terrain:
        return over.terrain(cell) if over and cell in over else Terrain.LAND

    rows = tuple(tuple(terrain(Cell(x, y)) for x in range(width)) for y in range(height))
    return Board(rows, alphabet)


def redraw(world: StoredWorld, board: Board, owners: Mapping[Cell, str], *, by: str) -> Redrawn:
    """Save this map in place of the world's, its mountains unowned. The caller holds the lock."""
    campaign, before = world.campaign, world.state
    owners = {at: mark for at, mark in owners.items() if board.terrain(at) is not Terrain.MOUNTAINS}
    if hidden := before.hidden.intersection(owners.values()).difference(before.owners.values()):
        message = _("%(faction)s is hidden, so it starts with no cell.")
        raise Refusal(message % {"faction": world.names[min(hidden)]})
    after = replace(before, board=board, owners=owners)
    if after == before:
        return Redrawn([], None)
    lifted = [unit for unit in before.units.values() if _loses_its_place(unit, before, after)]
    campaign.units.filter(key__in=[unit.id for unit in lifted]).update(territory=None)
    campaign.factions.filter(mark__in={unit.faction for unit in lifted}).update(ready=False)

    kept = {cell: pk for cell, pk in world.territory_ids.items() if cell in board}
    repainted = save_map(kept, before, after, world.factions)
    campaign.territories.filter(Q(column__gte=board.width) | Q(row__gte=board.height)).delete()
    campaign.territories.update(starting_owner=F("owner"))
    add_cells(campaign, board, owners=owners, starting_owners=owners, but=kept)
    save_places(campaign, {cell: each for cell, each in before.places.items() if cell in board})

    changes = {
        "size": (f"{campaign.width} × {campaign.height}", f"{board.width} × {board.height}"),
        "alphabet": (campaign.alphabet, board.alphabet),
        "cells": (None, repainted or None),
    }
    campaign.width, campaign.height = board.width, board.height
    campaign.alphabet = board.alphabet.value
    campaign.save(update_fields=["width", "height", "alphabet"])
    log(campaign, Action.MAP, by=by, changes=changes)
    cells = {unit.id: unit.cell for unit in lifted}
    cut_off = [(cell, each) for cell, each in before.places.items() if cell not in board]
    way_back = WayBack(before.board, [*before.owners.items()], cells, _digest(after), cut_off)
    return Redrawn(lifted, way_back)


def _loses_its_place(unit: Unit, before: World, after: World) -> bool:
    """A unit that the GM placed outside its faction's lands stays, if it can stand there."""
    if unit.cell not in after.board or not unit.kind.stands_on(after.board.terrain(unit.cell)):
        return True
    was_home, is_home = (each.is_home_ground(unit.faction, unit.cell) for each in (before, after))
    return was_home and not is_home


def _digest(world: World) -> str:
    return sha256(msgspec.json.encode([world.board, sorted(world.owners.items())])).hexdigest()
