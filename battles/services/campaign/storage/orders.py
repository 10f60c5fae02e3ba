"""Today's rows of orders as the rules' `Orders`, and back."""

from django.db.models import Case, Value, When

from battles import models
from battles.formats.export.records import to_json
from battles.models import Order, VirtualUnit
from battles.rules.campaign.board import Cell
from battles.rules.campaign.knowledge import View, view_of
from battles.rules.campaign.orders import (
    Improve,
    Means,
    Move,
    Orders,
    Penalty,
    Purchase,
    Raise,
    Retreat,
)
from battles.rules.campaign.units import Kind, Stat
from battles.services.campaign.storage.factions import save_stances, treaties_of
from battles.services.campaign.storage.state import StoredWorld


def load_view(world: StoredWorld, faction: models.Faction) -> View:
    return view_of(faction.mark, world.state, load_orders(world), world.rules)


def load_orders(world: StoredWorld) -> Orders:
    campaign = world.campaign
    moves = Order.objects.filter(unit__faction__in=world.seers).values_list(
        "unit__key", "route", "retreat"
    )
    rows = models.Purchase.objects.filter(faction__in=world.seers).select_related("unit")
    purchases = [_purchase(world, row) for row in rows]
    return Orders(
        moves={
            unit: Move(tuple(Cell(*step) for step in route), Retreat(retreat) if retreat else None)
            for unit, route, retreat in moves
        },
        improvements=tuple(each for each in purchases if isinstance(each, Improve)),
        raisings=tuple(each for each in purchases if isinstance(each, Raise)),
        withholding=frozenset(mark for mark, each in world.factions.items() if each.withholding),
        weather=campaign.weather,
        penalties={
            row.key: Penalty(row.penalty, row.penalty_reason)
            for row in world.unit_rows
            if row.penalty is not None
        },
        stances={
            mark: treaties_of(each.stances) for mark, each in world.factions.items() if each.stances
        },
        disbanding=frozenset(row.key for row in world.unit_rows if row.disbanding),
    )


def replace_orders(world: StoredWorld, orders: Orders) -> None:
    """Put `orders` in the place of all that stood. The campaign's row is the caller's to save."""
    campaign = world.campaign
    unit_ids = dict(campaign.units.values_list("key", "pk"))

    Order.objects.filter(unit__campaign=campaign).delete()
    Order.objects.bulk_create(
        Order(unit_id=unit_ids[unit], **_move_fields(move)) for unit, move in orders.moves.items()
    )
    models.Purchase.objects.filter(faction__campaign=campaign).delete()
    models.Purchase.objects.bulk_create(
        purchase_row(world, purchase, unit_ids.get(purchase.unit)) for purchase in orders.purchases
    )

    campaign.factions.update(withholding=one_of(orders.withholding))
    save_stances(world.factions.values(), orders.stances)
    campaign.units.filter(disbanding=True).update(disbanding=False)
    campaign.units.filter(key__in=orders.disbanding).update(disbanding=True)
    campaign.weather = orders.weather
    campaign.units.exclude(penalty=None).update(penalty=None, penalty_reason="")
    VirtualUnit.objects.bulk_update(
        [
            VirtualUnit(pk=unit_ids[unit], penalty=points, penalty_reason=reason)
            for unit, (points, reason) in orders.penalties.items()
        ],
        ["penalty", "penalty_reason"],
    )


def replace_orders_of(world: StoredWorld, faction: models.Faction, orders: Orders) -> None:
    """Leave the faction with these moves and purchases, and no other order of any kind."""
    unit_ids = dict(faction.units.values_list("key", "pk"))
    Order.objects.filter(unit__faction=faction).delete()
    Order.objects.bulk_create(
        Order(unit_id=unit_ids[unit], **_move_fields(move)) for unit, move in orders.moves.items()
    )
    faction.purchases.all().delete()
    models.Purchase.objects.bulk_create(
        purchase_row(world, purchase, unit_ids.get(purchase.unit)) for purchase in orders.purchases
    )
    faction.units.filter(disbanding=True).update(disbanding=False)
    faction.withholding, faction.stances = False, {}
    faction.save(update_fields=["withholding", "stances"])


def save_move(world: StoredWorld, unit: str, move: Move) -> None:
    order = Order(unit_id=world.unit_ids[unit], **_move_fields(move))
    Order.objects.bulk_create(
        [order], update_conflicts=True, unique_fields=["unit"], update_fields=["route", "retreat"]
    )


def one_of(marks: frozenset[str] | list[str]) -> Case:
    """For an update of factions: whether each is one of `marks`."""
    return Case(When(mark__in=marks, then=Value(True)), default=Value(False))


def _move_fields(move: Move) -> dict[str, object]:
    return {"route": to_json(move.route), "retreat": str(move.retreat or "")}


def purchase_row(world: StoredWorld, purchase: Purchase, unit_id: int | None) -> models.Purchase:
    row = models.Purchase(faction=world.factions[purchase.faction], number=purchase.number)
    if isinstance(purchase, Raise):
        row.territory_id = world.territory_ids[purchase.cell]
        row.key, row.name, row.kind = purchase.unit, purchase.name, purchase.kind.value
    else:
        row.unit_id, row.stat, row.points = unit_id, purchase.stat.value, purchase.points
        row.means, row.deed, row.approved = purchase.means.value, purchase.deed, purchase.approved
    return row


def _purchase(world: StoredWorld, row: models.Purchase) -> Purchase:
    if row.unit:
        return Improve(
            faction=world.marks[row.faction_id],
            number=row.number,
            unit=row.unit.key,
            stat=Stat(row.stat),
            points=row.points,
            means=Means(row.means),
            deed=row.deed,
            approved=row.approved,
        )
    assert row.territory_id
    return Raise(
        faction=world.marks[row.faction_id],
        number=row.number,
        unit=row.key,
        name=row.name,
        kind=Kind(row.kind),
        cell=world.cells[row.territory_id],
    )
