"""The GM hands cells or units to another faction (§11). No notice names the other side."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign, Faction, Topic
from battles.narration.campaign.problems import refusing
from battles.rules.campaign.board import Cell
from battles.rules.campaign.handover import hand_over_cells, hand_over_units
from battles.rules.campaign.units import Unit
from battles.services.campaign.live_events import LiveEvent, Telling, happening, listed
from battles.services.campaign.names import unit_key
from battles.services.campaign.storage.orders import load_orders


def hand_over(
    *,
    campaign: Campaign,
    revision: int,
    cells: Sequence[Cell],
    to: Faction | None,
    land: bool,
    units: bool,
    telling: Telling,
) -> None:
    """Hand over the cells themselves if `land`, and the units in them if `units`."""
    if units and not to:
        raise Refusal(_("Only cells can be nobody’s. Choose a faction for the units."), field="to")
    with happening(campaign, revision, telling) as event, refusing("cells"):
        lost = _land(event, cells, to.mark if to else None) if land else {}
        gone = _units(event, cells, to) if units and to else []
        if not (lost or gone):
            raise Refusal(_("Nothing there would change hands."), field="cells")
        parties = [to.mark if to else None, *lost.values(), *(unit.faction for unit in gone)]
        event.record(
            Action.HANDED_OVER,
            to.name if to else "",
            filter(None, parties),
            where=event.cell_names(lost) or None,
            units=listed(unit.name for unit in gone) or None,
        )


def _land(event: LiveEvent, cells: Sequence[Cell], to: str | None) -> dict[Cell, str | None]:
    """Give the cells that changed hands, each with its last owner."""
    before = event.world.state.owners
    event.world.save(after := hand_over_cells(event.world.state, cells, to))
    lost = {cell: before.get(cell) for cell in cells if before.get(cell) != after.owners.get(cell)}
    for loser in filter(None, dict.fromkeys(lost.values())):
        own = (cell for cell in lost if lost[cell] == loser)
        event.tell(loser, Topic.CELLS_LOST, event.cell_names(own))
    if to and lost:
        event.tell(to, Topic.CELLS_GAINED, event.cell_names(lost))
    return lost


def _units(event: LiveEvent, cells: Sequence[Cell], to: Faction) -> list[Unit]:
    """Give the units that changed hands, as they were. Their old rows go, with their orders."""
    world = event.world
    to = world.factions[to.mark]  # as read under the lock
    gone: dict[str, Unit] = {}  # by its new id

    def new_id(unit: Unit) -> str:
        to.serial += 1
        gone[key := unit_key(to, to.serial)] = unit
        return key

    after, orders = hand_over_units(world.state, load_orders(world), cells, to.mark, new_id)
    world.save(after)
    to.save(update_fields=["serial"])
    for key in gone.keys() & orders.penalties.keys():
        points, reason = orders.penalties[key]
        to.units.filter(key=key).update(penalty=points, penalty_reason=reason)
    losers = dict.fromkeys(unit.faction for unit in gone.values())
    for loser in losers:
        own = (unit.name for unit in gone.values() if unit.faction == loser)
        event.tell(loser, Topic.UNITS_LOST, listed(own))
    if gone:
        event.tell(to.mark, Topic.UNITS_GAINED, listed(unit.name for unit in gone.values()))
        world.campaign.factions.filter(mark__in=[to.mark, *losers]).update(ready=False)
    return list(gone.values())
