"""Who gave each of today's orders. Only a faction whose units have generals keeps this.

`Faction.givers` maps an order's *subject*, such as `purchase 3`, to its giver: `LEADER`, `GM`, or a
general's name after `GENERAL`. The rules never see it, so it decides nothing.
"""

from collections.abc import Iterable, Mapping

from battles.models import Faction
from battles.rules.campaign.board import Cell
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.orders import Move, Orders, Purchase
from battles.services.campaign.storage.orders import load_view
from battles.services.campaign.storage.state import StoredWorld

LEADER, GM, GENERAL = "leader", "gm", "general "
WITHHOLDING = "withhold"

Givers = Mapping[str, str]


def move_subject(unit: str, move: Move | None) -> str:
    """It names the goal, so that nobody is shown as giving a move that was set in another way."""
    return f"move {unit} {move.route[-1].column} {move.route[-1].row}" if move else f"hold {unit}"


def placing_subject(unit: str, cell: Cell) -> str:
    return f"place {unit} {cell.column} {cell.row}"


def look_subject(cell: Cell) -> str:
    return f"look {cell.column} {cell.row}"


def purchase_subject(purchase: Purchase) -> str:
    return f"purchase {purchase.number}"


def disbanding_subject(unit: str) -> str:
    return f"disband {unit}"


def stance_subject(other: str) -> str:
    return f"stance {other}"


def sign(world: StoredWorld, before: View, giver: str) -> None:
    """Put `giver` to every order that has changed since `before`. The caller locks the campaign."""
    faction = world.factions[before.faction]
    own = (row for row in world.unit_rows if row.faction_id == faction.pk)
    if not faction.givers and all(row.general is None for row in own):
        return
    now = StoredWorld(world.campaign, seen_by=faction)
    old, new = _orders(before), _orders(load_view(now, faction))
    kept = {subject: who for subject, who in faction.givers.items() if subject in new}
    signed = {subject: giver for subject, order in new.items() if old.get(subject) != order}
    Faction.objects.filter(pk=faction.pk).update(givers=kept | signed)


def all_givers(factions: Iterable[Faction]) -> dict[str, dict[str, str]]:
    """By mark, leaving out the factions that have none."""
    return {faction.mark: faction.givers for faction in factions if faction.givers}


def still_standing(by_mark: Mapping[str, Givers], standing: Orders) -> dict[str, Givers]:
    """The givers of only the orders that go on into the next day."""
    moves = {move_subject(unit, move) for unit, move in standing.moves.items()}
    kept: dict[str, Givers] = {}
    for mark, givers in by_mark.items():
        subjects = moves.union(map(stance_subject, standing.stances.get(mark, ())))
        kept[mark] = {subject: who for subject, who in givers.items() if subject in subjects}
    return kept


def save_givers(factions: Iterable[Faction], givers: Mapping[str, Givers]) -> None:
    for faction in factions:
        if faction.givers != (wanted := givers.get(faction.mark, {})):
            Faction.objects.filter(pk=faction.pk).update(givers=wanted)


def _orders(view: View) -> dict[str, object]:
    """By subject."""
    orders = view.orders
    found: dict[str, object] = {purchase_subject(each): each for each in orders.purchases}
    for unit in view.units.values():
        move = orders.moves.get(unit.id)
        found[move_subject(unit.id, move)] = move or "holds"
        found[placing_subject(unit.id, unit.cell)] = True
        found |= dict.fromkeys(map(look_subject, unit.scouted), True)
    found |= dict.fromkeys(map(disbanding_subject, orders.disbanding), True)
    for other, stance in orders.stances.get(view.faction, {}).items():
        found[stance_subject(other)] = stance
    return found | ({WITHHOLDING: True} if view.faction in orders.withholding else {})
