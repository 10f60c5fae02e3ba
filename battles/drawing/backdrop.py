"""The parts of a map that change once a day at most, while the rest is drawn after every order."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.looks import LOOKS, Look
from battles.drawing.outlines import SIDE, outline
from battles.narration.terms import TERRAINS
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
        "columns": [board.alphabet.label(column) for column in range(board.width)],
        "rows": range(1, board.height + 1),
        "forest": _terrain(board, Terrain.FOREST),
        "water": _terrain(board, Terrain.WATER),
        "lands": [(banner, _territory(frozenset(cells[banner.faction]))) for banner in banners],
        "terrains": TERRAINS,
    }
    parts = "ground.svg", "axes.html", "factions.html"
    return Backdrop(*(render_to_string(f"map/{part}", context) for part in parts))


@lru_cache(maxsize=16)
def _terrain(board: Board, terrain: Terrain) -> str:
    return outline((cell for cell in board if board.terrain(cell) is terrain), rounding=6)


@lru_cache(maxsize=128)
def _territory(cells: frozenset[Cell]) -> str:
    """Most borders are the same on every faction's map."""
    return outline(cells, rounding=3)
