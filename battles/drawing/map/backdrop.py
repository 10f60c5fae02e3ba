"""The parts of a map that change once a day at most, while the rest is drawn after every order."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map.looks import LOOKS, Look
from battles.drawing.map.outlines import SIDE, outline
from battles.narration.campaign.terms import TERRAINS
from battles.rules.campaign.board import Board, Cell, Terrain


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
    ground: SafeString  # terrain and borders
    axes: SafeString
    factions: SafeString  # for the legend


@lru_cache(maxsize=48)
def draw_backdrop(
    name: str,
    board: Board,
    owners: tuple[tuple[Cell, str], ...],
    banners: tuple[Banner, ...],
    language: str | None,
) -> Backdrop:
    """It is kept by all that it shows, the active `language` included, so it is never stale."""
    cells = defaultdict(list)
    for cell, owner in owners:
        cells[owner].append(cell)
    context = {
        "id": name,
        "width": board.width * SIDE,
        "height": board.height * SIDE,
        "forest": _terrain(board, Terrain.FOREST),
        "water": _terrain(board, Terrain.WATER),
        "lands": [
            _land(f"{name}-{n}", banner, frozenset(cells[banner.faction]))
            for n, banner in enumerate(banners, start=1)
            if banner.faction in cells
        ],
        "terrains": TERRAINS,
    }
    return Backdrop(render_to_string("map/ground.svg", context), _axes(board), _key(name, banners))


# These parts are much the same on every faction's map, and all ask for theirs at dawn.


@lru_cache(maxsize=16)
def _terrain(board: Board, terrain: Terrain) -> str:
    return outline((cell for cell in board if board.terrain(cell) is terrain), rounding=6)


@lru_cache(maxsize=128)
def _land(layer: str, banner: Banner, cells: frozenset[Cell]) -> SafeString:
    context = {"id": layer, "name": banner.name, "look": banner.look}
    return render_to_string("map/land.svg", context | {"border": outline(cells, rounding=3)})


@lru_cache(maxsize=8)
def _axes(board: Board) -> SafeString:
    columns = map(board.alphabet.label, range(board.width))
    context = {"columns": columns, "rows": range(1, board.height + 1)}
    return render_to_string("map/axes.html", context)


@lru_cache(maxsize=8)
def _key(name: str, banners: tuple[Banner, ...]) -> SafeString:
    return render_to_string("map/factions.html", {"id": name, "banners": banners})
