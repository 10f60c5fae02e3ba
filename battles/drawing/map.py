"""The campaign's map, as SVG. A page that shows it loads map.css, and map.js to pan and zoom.

It draws all that it is given: a faction's `View` for a player, the true `State` for the GM.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing import pieces
from battles.drawing.looks import LOOKS, Look, monograms
from battles.drawing.outlines import SIDE, outline
from battles.narration.terms import KINDS, TERRAINS
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.house import STANDARD, HouseRules
from battles.rules.campaign.orders import Move
from battles.rules.campaign.state import Sighting, World
from battles.rules.campaign.units import Kind, Unit


class Flagged(Protocol):
    """A faction's name, and its index in `LOOKS`."""

    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> int: ...


class Flag(NamedTuple):
    name: str
    colour: int


class Layer(NamedTuple):
    """One faction's part of the map."""

    name: str
    monogram: str
    look: Look
    territory: str
    tokens: list[pieces.Token]
    arrows: list[pieces.Arrow]

    @property
    def kinds(self) -> list[Kind]:
        return sorted({token.kind for token in self.tokens})


def draw_map(
    world: World,
    flags: Mapping[str, Flagged],
    *,
    moves: Mapping[str, Move] | None = None,
    rules: HouseRules = STANDARD,
    sightings: Mapping[Cell, Sighting] | None = None,
    recruits: Iterable[Unit] = (),
    battles: Iterable[Cell] = (),
    lit: Iterable[Cell] = (),
    chosen: Cell | None = None,
    centre: Cell | None = None,
    name: str = "map",
    legend_open: bool = False,
) -> SafeString:
    """The map with its coordinates, zoom buttons and legend.

    `rules` tell how much of a route is today's. `recruits` are units still to be raised. `lit`
    cells stand out from the rest, and `chosen` is ringed. A map too large for its window opens
    at `chosen`, else at `centre`. Two maps on one page need a `name` each.
    """
    board = world.board
    held = {unit.cell for unit in world.units.values()}
    sightings = {cell: seen for cell, seen in (sightings or {}).items() if cell not in held}
    occupied = held | {cell for cell, seen in sightings.items() if seen.units}
    context = {
        "id": name,
        "width": board.width * SIDE,
        "height": board.height * SIDE,
        "columns": [board.alphabet.label(column) for column in range(board.width)],
        "rows": range(1, board.height + 1),
        "forest": _terrain(board, Terrain.FOREST),
        "water": _terrain(board, Terrain.WATER),
        "layers": _layers(
            world,
            flags,
            pieces.tokens(world, sightings, recruits),
            pieces.arrows(world, moves or {}, rules, occupied),
        ),
        "glimpses": list(pieces.glimpses(world.day, sightings)),
        "battles": [(cell.column * SIDE, cell.row * SIDE) for cell in battles],
        "lit": outline(lit, rounding=3),
        "chosen": outline([chosen], rounding=3) if chosen else "",
        "centre": chosen or centre,
        "kinds": KINDS,
        "terrains": TERRAINS,
        "legend_open": legend_open,
    }
    return render_to_string("map/map.html", context)


def swatch(colour: int, monogram: str = "", *, name: str = "swatch") -> SafeString:
    """A look on its own, as in the legend. It needs no stylesheet."""
    context = {"id": f"{name}-{colour}", "look": LOOKS[colour], "monogram": monogram}
    return render_to_string("map/swatch.svg", context)


@lru_cache(maxsize=32)
def _terrain(board: Board, terrain: Terrain) -> str:
    return outline((cell for cell in board if board.terrain(cell) is terrain), rounding=6)


@lru_cache(maxsize=128)
def _territory(cells: frozenset[Cell]) -> str:
    """Borders change once a day, and are drawn again after every order."""
    return outline(cells, rounding=3)


def _layers(
    world: World,
    flags: Mapping[str, Flagged],
    tokens: Mapping[str, list[pieces.Token]],
    arrows: Mapping[str, list[pieces.Arrow]],
) -> list[Layer]:
    cells = defaultdict(list)
    for cell, owner in world.owners.items():
        cells[owner].append(cell)
    letters = monograms({faction: flag.name for faction, flag in flags.items()})
    return [
        Layer(
            flag.name,
            letters[faction],
            LOOKS[flag.colour],
            _territory(frozenset(cells[faction])),
            tokens.get(faction, []),
            arrows.get(faction, []),
        )
        for faction, flag in flags.items()
    ]
