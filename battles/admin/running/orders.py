"""Every faction's units and orders, put into words for the GM."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.admin.running.dealings import dealings
from battles.models import Faction
from battles.narration.campaign.events import march
from battles.narration.campaign.terms import KINDS, STATS
from battles.rules.campaign.board import Board
from battles.rules.campaign.orders import Means, Move, Orders, Penalty, Retreat
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Unit
from battles.services.campaign.givers import WITHHOLDING, move_subject, purchase_subject
from battles.services.campaign.queries.command import Command, command_of
from battles.services.campaign.storage.state import StoredWorld


class UnitLine(NamedTuple):
    pk: int
    unit: Unit
    kind: str
    cell: str
    order: str
    penalty: Penalty | None
    general: str
    given_by: str


class FactionOrders(NamedTuple):
    faction: Faction
    units: list[UnitLine]
    spending: list[str]


def unit_lines(world: StoredWorld, orders: Orders) -> list[UnitLine]:
    commands = {mark: command_of(world, faction) for mark, faction in world.factions.items()}
    return [
        UnitLine(
            row.pk,
            unit,
            str(KINDS[unit.kind]),
            world.gazetteer.label(unit.cell),
            _move_in_words(world.gazetteer, unit, orders.moves.get(unit.id)),
            orders.penalties.get(unit.id),
            commands[unit.faction].general_of(unit.id),
            commands[unit.faction].given_by(move_subject(unit.id, orders.moves.get(unit.id))),
        )
        for row in world.unit_rows
        if (unit := world.state.units.get(row.key))
    ]


def by_faction(world: StoredWorld, orders: Orders) -> list[FactionOrders]:
    by_mark = {mark: FactionOrders(faction, [], []) for mark, faction in world.factions.items()}
    for line in unit_lines(world, orders):
        by_mark[line.unit.faction].units.append(line)
    for mark, sentence, subject in (*_spending(world.state, orders), *dealings(world, orders)):
        given_by = Command(givers=world.factions[mark].givers).given_by(subject)
        by_mark[mark].spending.append(f"{sentence} {given_by}".strip())
    return list(by_mark.values())


def _move_in_words(board: Board, unit: Unit, move: Move | None) -> str:
    if not move:
        return _("Holds its cell.")
    if not move.retreat:
        return march(unit.kind, move.route, board)
    text = {
        Retreat.WITH_WOUNDED: _("Retreats with its wounded: %(route)s."),
        Retreat.WITHOUT_WOUNDED: _("Retreats without its wounded: %(route)s."),
    }[move.retreat]
    return text % {"route": " → ".join(map(board.label, move.route))}


def _spending(state: State, orders: Orders) -> Iterator[tuple[str, str, str]]:
    """As `dealings` gives them."""
    for order in orders.improvements:
        if order.means is Means.COINS:
            unit = state.units[order.unit].name
            facts = {"unit": unit, "stat": STATS[order.stat], "points": order.points}
            sentence = _("Buys %(stat)s +%(points)s (%(unit)s).") % facts
            yield order.faction, sentence, purchase_subject(order)
    for new in orders.raisings:
        facts = {"unit": new.name, "kind": KINDS[new.kind], "cell": state.gazetteer.label(new.cell)}
        sentence = _("Raises a unit at %(cell)s: %(unit)s (%(kind)s).") % facts
        yield new.faction, sentence, purchase_subject(new)
    for mark in orders.withholding:
        yield mark, _("Withholds upkeep."), WITHHOLDING
