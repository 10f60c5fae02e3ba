"""A resolved day, as JSON for scripts and as text for people. See docs/cases.md."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from battles.formats.records import draw_owners
from battles.narration.battle import BattleAccount, account_of_battle
from battles.narration.events import describe
from battles.narration.terms import KINDS
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Cell
from battles.rules.campaign.day import Dusk
from battles.rules.campaign.state import Sighting, State
from battles.rules.campaign.units import Unit


def result_of(dawn: State, dusk: Dusk) -> dict[str, Any]:
    state, name = dusk.state, dawn.board.name
    labels = labels_of({**dawn.units, **state.units}.values())
    routes = {unit: move.route for unit, move in dusk.standing.moves.items()}
    return {
        "units": {
            labels[unit.id]: {
                "cell": name(unit.cell),
                "stats": list(unit.stats),
                "route": [name(cell) for cell in routes.get(unit.id, ())],
                "wounded": unit.wounded,
                "casualties": unit.casualties,
            }
            for unit in state.units.values()
        },
        "destroyed": [labels[unit] for unit in dawn.units if unit not in state.units],
        "battles": [
            {
                "attacker": labels[battle.attack.fighters[0].unit.id],
                "cell": name(battle.defence.cell),
                "first": battle.first,
                "winner": battle.winner,
            }
            for battle in dusk.events
            if isinstance(battle, Battle)
        ],
        "owners": draw_owners(state.board, state.owners),
        "treasury": {faction: state.treasury[faction] for faction in state.factions},
        "sightings": {
            faction: {name(cell): sighting_of(seen[cell]) for cell in sorted(seen)}
            for faction, seen in state.sightings.items()
        },
    }


def labels_of(units: Iterable[Unit]) -> dict[str, str]:
    """Names by id. In a live campaign units may share a name: the younger get `#2`, `#3`, …"""
    labels: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for unit in units:
        label = unit.name
        while uses[label]:
            uses[label] += 1
            label = f"{label} #{uses[label]}"
        uses[label] = 1
        labels[unit.id] = label
    return labels


def sighting_of(seen: Sighting) -> dict[str, Any]:
    units = seen.units and [f"{unit.faction.lower()} {unit.kind}" for unit in seen.units]
    return {"day": seen.day, "owner": seen.owner, "units": None if units is None else list(units)}


def rows_of(state: State) -> list[list[Cell]]:
    board = state.board
    return [[Cell(column, row) for column in range(board.width)] for row in range(board.height)]


def account_of(dawn: State, dusk: Dusk, factions: Mapping[str, str] | None = None) -> str:
    """The map at dawn, all that happened, and the map at dusk. `factions` are names by key."""
    factions = factions or {key: key for key in dawn.factions}
    lines = [_("Day %(day)s at dawn") % {"day": dawn.day}, *picture(dawn, factions), ""]
    for event in dusk.events:
        if isinstance(event, Battle):
            lines += ["", *battle_lines(account_of_battle(event, dawn.board, factions)), ""]
        else:
            lines.append(describe(event, dawn.board, factions))
    if not dusk.events:
        lines.append(_("Nothing happened."))
    lines += ["", _("Day %(day)s at dusk") % {"day": dawn.day}, *picture(dusk.state, factions)]
    return "\n".join(lines).replace("\n\n\n", "\n\n")


def picture(state: State, factions: Mapping[str, str]) -> Iterator[str]:
    """Each cell is its terrain, its owner, and * where a unit stands. The units follow."""
    board, held = state.board, {unit.cell for unit in state.units.values()}
    grid = [["", *map(board.alphabet.label, range(board.width))]]
    for number, row in enumerate(rows_of(state), start=1):
        marks = (
            board.terrain(cell).mark + state.owners.get(cell, "") + "*" * (cell in held)
            for cell in row
        )
        grid.append([str(number), *marks])
    yield from aligned(grid)
    yield from aligned(
        [
            [
                "*",
                board.name(unit.cell),
                unit.name,
                factions[unit.faction],
                str(KINDS[unit.kind]),
                str(unit.stats),
            ]
            for unit in state.units.values()
        ]
    )
    coins = ", ".join(f"{factions[key]} {state.treasury[key]}" for key in state.factions)
    yield "  " + _("Coins: %(coins)s") % {"coins": coins}


def battle_lines(battle: BattleAccount) -> Iterator[str]:
    yield battle.title
    for sheet in battle.sheets:
        yield f"  {sheet.name}"
        yield from aligned([["", row.label, *row.numbers] for row in sheet.rows])
    yield from (f"  {line}" for line in (battle.first, *battle.blows))
    yield from aligned([[row.label, *row.numbers, row.note] for row in battle.left])
    yield f"  {battle.sums} {battle.verdict}"


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield ("  " + "  ".join(map(str.ljust, row, widths))).rstrip()
