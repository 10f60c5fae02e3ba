"""Stages 1 and 2: retreats and marches (§6)."""

from collections import defaultdict
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from battles.rules.campaign.board import Cell
from battles.rules.campaign.events import Moved, Stop, TookWounded
from battles.rules.campaign.orders import Move, Route, setting_out
from battles.rules.campaign.state import World
from battles.rules.campaign.stats import reckon
from battles.rules.campaign.today import Attack, Today
from battles.rules.campaign.units import Stats, Unit


@dataclass
class Mover:
    """A unit on its way."""

    unit: Unit  # as it set out
    move: Move
    morning: Stats
    steps: int = 0
    steps_lost: int = 0
    stop: Stop | None = None  # set when its route ends or is dropped
    waiting: Stop | None = None  # for whom: a friend or a partner

    @property
    def ahead(self) -> Route:
        return self.move.route[self.steps :]


def retreats(today: Today) -> None:
    """Retreats move before anyone else. What is left of their routes is dropped."""
    travel(today, [unit for unit in today.units.values() if today.retreated(unit)])


def marches(today: Today) -> None:
    """Marches go in rounds. A route that is not done or dropped goes on tomorrow."""
    ordered = [unit for unit in today.units.values() if unit.id in today.orders.moves]
    for mover in travel(today, [unit for unit in ordered if not today.retreated(unit)]):
        if not mover.stop:
            today.routes_left[mover.unit.id] = mover.ahead


def travel(today: Today, units: list[Unit]) -> list[Mover]:
    """In round n, each unit with morning speed ≥ n tries one step."""
    priority = priorities(today.dawn)
    movers = [set_out(today, unit) for unit in units]
    # Higher speed, higher recon, faction priority. Sorting is stable, so then the older.
    movers.sort(key=lambda m: (-m.morning.speed, -m.morning.recon, priority[m.unit.faction]))
    by_id = {mover.unit.id: mover for mover in movers}
    going = movers
    for n in count(1):
        going = [mover for mover in going if mover.morning.speed >= n and not mover.stop]
        if not going:
            break
        play_round(today, going, by_id)
    for mover in movers:
        today.tell(account_of(mover))
    return movers


def set_out(today: Today, unit: Unit) -> Mover:
    """Morning stats are those after stage 0, without the penalty, with any wounded taken along."""
    move = today.orders.moves[unit.id]
    laden = setting_out(unit, move)
    if laden.wounded > unit.wounded:
        today.change(unit, wounded=laden.wounded)
        today.tell(TookWounded(unit.badge, laden.wounded - unit.wounded, laden.wounded))
    return Mover(laden, move, reckon(laden, today.state.ground(unit), today.rules).effective)


def priorities(world: World) -> dict[str, int]:
    """Lowest first. The advantage rotates; hidden factions have no part in it, and come last."""
    public = [faction for faction in world.factions if faction not in world.hidden]
    last = {faction: len(public) + i for i, faction in enumerate(world.factions)}
    return last | {faction: (i - (world.day - 1)) % len(public) for i, faction in enumerate(public)}


def play_round(today: Today, going: list[Mover], movers: dict[str, Mover]) -> None:
    """All try in order; those waiting try again, in the same order, until a pass changes nothing.

    Trying again is in vain until the unit in the way has left, so only then does a waiting unit
    get a turn: later in this pass if its rank is still to come, else in the next. A long column
    thus takes one try for each unit, not one pass for each.
    """
    turns = [(0, rank) for rank in range(len(going))]
    waiting_for: defaultdict[Cell, list[int]] = defaultdict(list)
    while turns:
        this_pass, rank = heappop(turns)
        mover = going[rank]
        if mover.stop:
            continue
        origin = today.units[mover.unit.id].cell
        if try_step(today, mover, movers):
            for waiter in waiting_for.pop(origin, []):
                heappush(turns, (this_pass if waiter > rank else this_pass + 1, waiter))
        elif mover.waiting:
            waiting_for[mover.ahead[0]].append(rank)
    for mover in going:
        if mover.waiting and not mover.stop:
            mover.steps_lost += 1
            if mover.waiting is Stop.PARTNER_IN_THE_WAY:
                today.see(mover.unit.faction, mover.ahead[0])


def try_step(today: Today, mover: Mover, movers: dict[str, Mover]) -> bool:
    """Whether the unit left its cell."""
    unit, cell = today.units[mover.unit.id], mover.move.route[mover.steps]
    occupants = today.units_at(cell)
    holder = occupants[0].faction if occupants else unit.faction
    mover.waiting = None
    if occupants and today.state.are_enemies(unit.faction, holder):
        meet_enemy(today, mover, cell, movers)
    elif not unit.kind.stands_on(today.board.terrain(cell)):
        mover.stop = Stop.EMPTY_COAST
    elif holder != unit.faction:
        mover.waiting = Stop.PARTNER_IN_THE_WAY
    elif any(other.kind.mobile for other in occupants):
        mover.waiting = Stop.FRIEND_IN_THE_WAY
    else:
        today.move(unit, cell)
        mover.steps += 1
        mover.stop = None if mover.ahead else Stop.ARRIVED
        return True
    return False


def meet_enemy(today: Today, mover: Mover, cell: Cell, movers: dict[str, Mover]) -> None:
    """A retreat just stops. A march attacks, and the enemy's route is dropped with its own."""
    mover.stop = Stop.MET_ENEMY
    today.see(mover.unit.faction, cell)
    if mover.move.retreat:
        return
    today.attacks.append(Attack(mover.unit.badge, cell))
    for enemy in today.units_at(cell):
        if enemy.id in movers and not movers[enemy.id].stop:
            movers[enemy.id].stop = Stop.ATTACKED


def account_of(mover: Mover) -> Moved:
    return Moved(
        mover.unit.badge,
        origin=mover.unit.cell,
        path=mover.move.route[: mover.steps],
        ahead=mover.ahead,
        stop=mover.stop or mover.waiting or Stop.OUT_OF_STEPS,
        speed=mover.morning.speed,
        steps_lost=mover.steps_lost,
        retreat=mover.move.retreat,
    )
