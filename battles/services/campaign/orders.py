"""Everything that a faction does."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from django.db import transaction
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Faction, Order, Phase
from battles.narration.campaign.plans import plan_of
from battles.narration.campaign.problems import refusing
from battles.rules.campaign import checks, scouting
from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.limits import MAX_STAT, MAX_UNITS
from battles.rules.campaign.orders import Improve, Means, Move, Purchase, Raise, Retreat
from battles.rules.campaign.routes import plan_route
from battles.rules.campaign.units import Kind, Stat, Unit
from battles.services.campaign import deadlines
from battles.services.campaign.names import checked_name, checked_text, next_number, unit_key
from battles.services.campaign.seats import Seat as Seat
from battles.services.campaign.seats import ordering
from battles.services.campaign.storage.orders import purchase_row, save_move
from battles.services.campaign.storage.state import StoredWorld

MAX_PURCHASES = 100
HOLDING = Move(())


def place(*, seat: Seat, unit: str, cell: Cell, seen: Sequence[Move] = ()) -> None:
    """Put a unit on the map before day 1, or move it there. See `move` for `seen`."""
    with ordering(seat, Phase.SETUP, general_of=unit) as (world, view), _refusing(view, "cell"):
        row = seat.faction.units.filter(key=unit).first() if unit.isprintable() else None
        if not row:
            raise Illegal(Problem.NO_SUCH_UNIT)
        now = view.units[unit].cell if unit in view.units else None
        if seen and now != cell and Move((now,) if now else ()) not in seen:
            raise _changed_meanwhile(view.gazetteer.label(now) if now else _("Not placed yet."))
        checks.check_placement(view, world.unit(row, cell))
        row.territory_id = world.territory_ids[cell]
        row.save(update_fields=["territory"])


def move(
    *,
    seat: Seat,
    unit: str,
    waypoints: Sequence[Cell],
    retreat: Retreat | None = None,
    seen: Sequence[Move] = (),
    origin: Cell | None = None,
) -> Move:
    """March or retreat through `waypoints`, in place of any earlier move.

    With no waypoints, the saved route is kept and only `retreat` changes.

    An order that has waited on a phone gives `seen`: the unit's order as that phone last showed it,
    and any that the phone has sent since. It is refused if the unit's order is now another.
    It also gives `origin`, where the unit stood, and is refused if the unit now stands elsewhere.
    """
    with ordering(seat, Phase.RUNNING, general_of=unit) as (world, view), _refusing(view, "route"):
        mover, saved = view.unit(unit), view.orders.moves.get(unit)
        if origin and origin != mover.cell:
            raise _moved_meanwhile(view, mover, origin)
        if not waypoints:
            if not saved or saved.retreat == retreat:
                raise Refusal(_("Tap a cell on the map, or type its name."), field="route")
            waypoints = saved.route
        planned = Move(plan_route(view, mover, waypoints), retreat)
        checks.check_move(view, mover, planned)
        _check_unchanged(view, mover, planned, seen)
        save_move(world, unit, planned)
        return planned


def hold(*, seat: Seat, unit: str, seen: Sequence[Move] = ()) -> None:
    with ordering(seat, Phase.RUNNING, general_of=unit) as (_world, view), refusing():
        _check_unchanged(view, view.unit(unit), HOLDING, seen)
        Order.objects.filter(unit__faction=seat.faction, unit__key=unit).delete()


def scout(*, seat: Seat, unit: str, cell: Cell, more: Sequence[Cell] = ()) -> None:
    """Look at all of the cells, or at none. The answers are in the faction's next briefing."""
    with (
        ordering(seat, Phase.RUNNING, all_units=True, general_of=unit) as (world, view),
        _refusing(view, "cell"),
    ):
        world.save(scouting.scout_all(world.state, view.unit(unit), [cell, *more], world.rules))


def order_many(
    *, seat: Seat, moves: Mapping[str, Move], looks: Sequence[tuple[str, Sequence[Cell]]] = ()
) -> None:
    """What `scout`, `move` and `hold` do, for many units with one reading of the campaign.

    Each move has its whole route, or none to hold. `looks` pairs a unit with its cells.
    """
    with ordering(seat, Phase.RUNNING, all_units=bool(looks)) as (world, view), refusing():
        state = world.state
        for unit, cells in looks:
            state = scouting.scout_all(state, state.units[view.unit(unit).id], cells, world.rules)
        if looks:
            world.save(state)
        holding = [view.unit(unit).id for unit, planned in moves.items() if not planned.route]
        Order.objects.filter(unit__faction=seat.faction, unit__key__in=holding).delete()
        for unit, planned in moves.items():
            if planned.route:
                checks.check_move(view, view.unit(unit), planned)
                save_move(world, unit, planned)


def improve(
    *,
    seat: Seat,
    unit: str,
    stat: Stat,
    points: int = 1,
    means: Means = Means.COINS,
    deed: str = "",
) -> None:
    """With coins, or by a deed for the GM to decide."""
    if not 1 <= points <= MAX_STAT:
        raise Refusal(_("Ask for at least one point."), field="points")
    deed = "" if means is Means.COINS else checked_text(deed, field="deed")
    asked_for = None if means is Means.COINS else unit
    with ordering(seat, Phase.RUNNING, general_of=asked_for) as (world, view), refusing("points"):
        order = Improve(
            faction=view.faction,
            number=next_number(world.factions[view.faction]),
            unit=unit,
            stat=stat,
            points=points,
            means=means,
            deed=deed,
        )
        _buy(world, view, order)


def raise_unit(*, seat: Seat, name: str, kind: Kind, cell: Cell) -> None:
    name = checked_name(name)
    with ordering(seat, Phase.RUNNING) as (world, view), _refusing(view, "cell"):
        number = next_number(world.factions[view.faction])
        key = unit_key(seat.faction, number)
        order = Raise(
            faction=view.faction, number=number, unit=key, name=name, kind=kind, cell=cell
        )
        _buy(world, view, order)


def cancel_purchase(*, seat: Seat, number: int) -> None:
    """A general may take back a request for one of their units, but nothing that costs coins."""
    requests = seat.faction.purchases.filter(number=number).exclude(means=Means.COINS.value)
    asked_for = requests.values_list("unit__key", flat=True).first() if seat.general else None
    with ordering(seat, Phase.RUNNING, general_of=asked_for):
        seat.faction.purchases.filter(number=number).delete()


def withhold_upkeep(*, seat: Seat, withhold: bool) -> None:
    with ordering(seat, Phase.RUNNING):
        Faction.objects.filter(pk=seat.faction.pk).update(withholding=withhold)


def disband(*, seat: Seat, unit: str, disband: bool) -> None:
    with ordering(seat, Phase.RUNNING) as (_world, view), refusing():
        seat.faction.units.filter(key=view.unit(unit).id).update(disbanding=disband)


def set_ready(*, seat: Seat, ready: bool) -> None:
    """Orders count whether or not the faction is ready, and may still be changed after."""
    with transaction.atomic():
        with ordering(seat, Phase.SETUP, Phase.RUNNING, an_order=False):
            Faction.objects.filter(pk=seat.faction.pk).update(ready=ready)
        deadlines.resolve_if_all_ready(campaign=seat.faction.campaign)


def _check_unchanged(view: View, unit: Unit, wanted: Move, seen: Sequence[Move]) -> None:
    """A move in `seen` may be only waypoints, so it is planned as it would have been when sent."""
    saved = view.orders.moves.get(unit.id, HOLDING)
    if not seen or saved == wanted:
        return
    for waypoints, retreat in seen:
        with suppress(Illegal):
            if saved == Move(plan_route(view, unit, waypoints), retreat):
                return
    raise _changed_meanwhile(plan_of(view, unit))


def _changed_meanwhile(now: str) -> Stale:
    message = _("A teammate or the game master has changed this unit’s order. It is now: %(order)s")
    return Stale(message % {"order": now})


def _moved_meanwhile(view: View, unit: Unit, origin: Cell) -> Stale:
    message = _("The game master has moved this unit from %(old)s to %(new)s. Its order: %(order)s")
    old, new = view.gazetteer.label(origin), view.gazetteer.label(unit.cell)
    return Stale(message % {"old": old, "new": new, "order": plan_of(view, unit)})


def _buy(world: StoredWorld, view: View, order: Purchase) -> None:
    _check_room_for(order, view)
    checks.check_purchase(view, order)
    purchase_row(world, order, world.unit_ids.get(order.unit)).save()


def _check_room_for(order: Purchase, view: View) -> None:
    """The limit on units is for each faction, as a shared one would reveal the enemy's count."""
    if len(view.orders.purchases) >= MAX_PURCHASES:
        raise Refusal(_("The limit is %(most)s purchases a day.") % {"most": MAX_PURCHASES})
    share = MAX_UNITS // len(view.factions)
    if isinstance(order, Raise) and len(view.units) + len(view.orders.raisings) >= share:
        raise Refusal(_("The limit is %(most)s units for each faction.") % {"most": share})


@contextmanager
def _refusing(view: View, field: str) -> Iterator[None]:
    with refusing(field), view.gazetteer.naming_places():
        yield
