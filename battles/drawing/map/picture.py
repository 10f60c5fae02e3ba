"""The campaign's map, as SVG. A page that shows it loads map.js to pan and zoom.

It draws all that it is given: a faction's `View` for a player, the true `State` for the GM.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple, Protocol

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map import pieces
from battles.drawing.map.attacks import thrusts
from battles.drawing.map.backdrop import Banner, draw_backdrop
from battles.drawing.map.layers import draw_routes, draw_thrusts, draw_units
from battles.drawing.map.looks import LOOKS, monograms
from battles.drawing.map.outlines import SIDE, outline
from battles.drawing.map.places import draw_place_names
from battles.narration.campaign.partners import with_treaties
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.foes import Foes
from battles.rules.campaign.foresight import partners_today
from battles.rules.campaign.house import STANDARD, HouseRules
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.orders import Move
from battles.rules.campaign.state import Sighting, World
from battles.rules.campaign.units import Unit


class Flagged(Protocol):
    """A faction's name, and its index in `LOOKS`."""

    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> int: ...


class Flag(NamedTuple):
    name: str
    colour: int


def draw_map(
    world: World,
    flags: Mapping[str, Flagged],
    *,
    underlay: str = "",
    moves: Mapping[str, Move] | None = None,
    rules: HouseRules = STANDARD,
    sightings: Mapping[Cell, Sighting] | None = None,
    foes: Foes | None = None,
    unseen: str = "",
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
    at `chosen`, `centre`, a battle or a unit. Two maps on one page need a `name` each.
    `foes` give figures to sightings, and `unseen` is the path from `pieces.never_seen`.
    `underlay` is the address of the GM's own picture, if there is one.
    """
    board, battles, recruits = world.board, list(battles), list(recruits)
    sights = [*battles, *(unit.cell for unit in world.units.values())]
    held = {unit.cell for unit in world.units.values()}
    sightings = {cell: seen for cell, seen in (sightings or {}).items() if cell not in held}
    occupied = held | {cell for cell, seen in sightings.items() if seen.units}
    tokens = pieces.tokens(world, sightings, recruits, foes or {})
    arrows = pieces.arrows(world, moves or {}, rules, occupied)
    names: Mapping[str, str] = {faction: flag.name for faction, flag in flags.items()}
    letters, marching, partners = monograms(names), world, {}
    if isinstance(world, View) and (world.treaties or world.orders.stances):
        names, partners = with_treaties(world, names), dict(world.treaties.get(world.faction, {}))
        marching = replace(world, treaties={world.faction: partners_today(world)})
    banners = tuple(Banner(key, names[key], letters[key], flags[key].colour) for key in flags)
    context = {
        "id": name,
        "width": board.width * SIDE,
        "height": board.height * SIDE,
        "columns": board.width,
        "backdrop": draw_backdrop(name, world, banners),
        "place_names": draw_place_names(world, occupied | {unit.cell for unit in recruits}),
        "underlay": underlay,
        "routes": [
            draw_routes(f"{name}-{n}", each.colour, arrows[each.faction])
            for n, each in enumerate(banners, start=1)
            if each.faction in arrows
        ],
        "units": [
            draw_units(name, f"{name}-{n}", each, tokens[each.faction], partners.get(each.faction))
            for n, each in enumerate(banners, start=1)
            if each.faction in tokens
        ],
        "thrusts": draw_thrusts(
            name,
            {each.faction: each.colour for each in banners},
            thrusts(marching, moves or {}, sightings),
        ),
        "unseen": unseen,
        "glimpses": list(pieces.glimpses(world.day, sightings)),
        "battles": [(cell.column * SIDE, cell.row * SIDE) for cell in battles],
        "lit": outline(lit, rounding=3),
        "chosen": outline([chosen], rounding=3) if chosen else "",
        "centre": chosen or centre or next(iter(sights), None),
        "kinds": KINDS,
        "treaties": sorted(set(partners.values()), reverse=True),
        "legend_open": legend_open,
    }
    return render_to_string("map/map.html", context)


def swatch(colour: int, monogram: str = "", *, name: str = "swatch") -> SafeString:
    """A look on its own, as in the legend. It needs no stylesheet."""
    context = {"id": f"{name}-{colour}", "look": LOOKS[colour], "monogram": monogram}
    return render_to_string("map/swatch.svg", context)
