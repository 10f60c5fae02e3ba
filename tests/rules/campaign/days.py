"""Small days, drawn as text in the notation of the case files."""

import json

from battles.formats.cases import read_case
from battles.rules.campaign.day import resolve
from battles.rules.campaign.knowledge import view_of


def case(terrain, owners=None, *, more="", **units):
    """Rows are apart by slashes. A unit is `faction kind cell stats`, then any cells of a route."""
    lines = ['factions = ["r", "b", "g"]', f"terrain = {json.dumps(terrain.split('/'))}"]
    lines += [f"owners = {json.dumps(owners.split('/'))}"] if owners else []
    lines += [more, "[units]"]
    for name, unit in units.items():
        faction, kind, cell, stats, *route = unit.split()
        lines.append(
            f'{name} = {{ faction = "{faction}", kind = "{kind}", cell = "{cell}", '
            f"stats = [{stats.replace('/', ', ')}], route = {json.dumps(route)} }}"
        )
    return read_case("\n".join(lines).encode())


def dusk_of(day):
    return resolve(day.state, day.orders, day.rules)


def view(day, faction="r"):
    return view_of(faction, day.state, day.orders, day.rules)


def next_view(day, faction="r"):
    dusk = dusk_of(day)
    return view_of(faction, dusk.state, dusk.standing, day.rules)


def cells(world, names):
    return tuple(world.board.read_many(names))


def names(world, some_cells):
    return " ".join(map(world.board.name, some_cells))
