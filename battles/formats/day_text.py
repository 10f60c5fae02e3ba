"""A resolved day, as text for a terminal."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _

from battles.narration.campaign.battle import BattleAccount, account_of_battle
from battles.narration.campaign.events import describe
from battles.narration.campaign.terms import KINDS, TREATIES
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Cell
from battles.rules.campaign.day import Dusk
from battles.rules.campaign.state import State
from battles.rules.campaign.treaties import in_force


def account_of(dawn: State, dusk: Dusk, factions: Mapping[str, str] | None = None) -> str:
    """The map at dawn, all that happened, and the map at dusk. `factions` are names by key."""
    factions = factions or {key: key for key in dawn.factions}
    board = dawn.gazetteer.for_files
    lines = [_("Day %(day)s at dawn") % {"day": dawn.day}, *picture(dawn, factions), ""]
    for event in dusk.events:
        if isinstance(event, Battle):
            lines += ["", *battle_lines(account_of_battle(event, board, factions)), ""]
        else:
            lines.append(describe(event, board, factions))
    if not dusk.events:
        lines.append(_("Nothing happened."))
    lines += ["", _("Day %(day)s at dusk") % {"day": dawn.day}, *picture(dusk.state, factions)]
    return "\n".join(lines).replace("\n\n\n", "\n\n")


def picture(state: State, factions: Mapping[str, str]) -> Iterator[str]:
    """Each cell is its terrain, its owner, and * where a unit stands. The units follow."""
    board, held = state.board, {unit.cell for unit in state.units.values()}
    grid = [["", *map(board.alphabet.label, range(board.width))]]
    for row in range(board.height):
        cells = (Cell(column, row) for column in range(board.width))
        marks = (
            board.terrain(cell).mark + state.owners.get(cell, "") + "*" * (cell in held)
            for cell in cells
        )
        grid.append([str(row + 1), *marks])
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
    for faction, other, treaty in in_force(state):
        yield f"  {factions[faction]} – {factions[other]}: {TREATIES[treaty]}"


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
