"""Terrain, borders, places and rulers: slow to draw, and the same from one order to the next."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.core.cache import cache
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from battles.drawing.map.looks import LOOKS, Look
from battles.drawing.map.outlines import SIDE, outline
from battles.narration.campaign.places import worth_of
from battles.narration.campaign.terms import TERRAINS
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.state import World


class Banner(NamedTuple):
    """How one faction is shown."""

    faction: str
    name: str
    monogram: str
    colour: int

    @property
    def look(self) -> Look:
        return LOOKS[self.colour]


class Backdrop(NamedTuple):
    ground: SafeString  # terrain, borders and the signs of places
    axes: SafeString
    factions: SafeString  # for the legend, like `terrains`
    terrains: dict[Terrain, str]


def draw_backdrop(name: str, world: World, banners: Sequence[Banner]) -> Backdrop:
    """It is cached under all that it shows, so it is never stale, nor another faction's."""
    board, places = world.board, world.places
    shown = name, board, [*world.owners.items()], [*places.items()], banners, get_language()
    key = hashlib.sha256(msgspec.msgpack.encode(shown)).hexdigest()
    backdrop: Backdrop | None = cache.get(key)
    if not backdrop:
        backdrop = Backdrop(
            ground=_ground(name, world, banners),
            axes=_axes(board),
            factions=_key(name, banners),
            terrains={terrain: str(TERRAINS[terrain]) for terrain in _terrains(board)},
        )
        cache.set(key, backdrop)
    return backdrop


def _terrains(board: Board) -> list[Terrain]:
    """Mountains are left out unless the map has some."""
    has_mountains = any(Terrain.MOUNTAINS in row for row in board.rows)
    return [terrain for terrain in Terrain if has_mountains or terrain is not Terrain.MOUNTAINS]


def _ground(name: str, world: World, banners: Sequence[Banner]) -> SafeString:
    board, by_terrain, by_owner = world.board, defaultdict(list), defaultdict(list)
    for cell in board:
        by_terrain[board.terrain(cell)].append(cell)
    for cell, owner in world.owners.items():
        if board.terrain(cell) is not Terrain.MOUNTAINS:  # starting borders may predate them
            by_owner[owner].append(cell)
    context = {
        "id": name,
        "width": board.width * SIDE,
        "height": board.height * SIDE,
        "regions": [
            (terrain, TERRAINS[terrain], outline(by_terrain[terrain], rounding=6))
            for terrain in _terrains(board)
            if terrain is not Terrain.LAND  # which lies under all the others
        ],
        "places": [
            (x * SIDE, y * SIDE, place.name, worth_of(place))
            for (x, y), place in world.places.items()
        ],
        "lands": [
            _land(f"{name}-{n}", banner, by_owner[banner.faction])
            for n, banner in enumerate(banners, start=1)
            if banner.faction in by_owner
        ],
    }
    return render_to_string("map/ground.svg", context)


def _land(layer: str, banner: Banner, cells: list[Cell]) -> SafeString:
    context = {"id": layer, "name": banner.name, "look": banner.look}
    return render_to_string("map/land.svg", context | {"border": outline(cells, rounding=3)})


def _axes(board: Board) -> SafeString:
    columns = map(board.alphabet.label, range(board.width))
    context = {"columns": columns, "rows": range(1, board.height + 1)}
    return render_to_string("map/axes.html", context)


def _key(name: str, banners: Sequence[Banner]) -> SafeString:
    return render_to_string("map/factions.html", {"id": name, "banners": banners})
