"""An export may have been edited or damaged. Nothing that the rules forbid gets in through one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from zoneinfo import available_timezones

import msgspec
from django.utils.translation import gettext as _

from battles.formats.export.file import LARGEST_COUNT, DayPart, Export, damaged
from battles.formats.export.records import StateRecord, events_from_json
from battles.formats.export.unit_keys import numbers_in
from battles.narration.campaign.events import describe
from battles.narration.campaign.problems import explain
from battles.rules.campaign import limits
from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import check_route, check_standing, check_stats, check_terrain
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.house import RANGES, HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Badge, Unit
from battles.rules.lengths import MAX_KEY_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH

LARGEST_TREASURY = 10**15
YEARS = range(2000, 3000)


def check_export(export: Export) -> None:
    """Return, or raise `Unreadable` with the place of the first fault."""
    state = checked_state(export.state, "state")
    check_rules(export.rules, "rules")
    check_orders(export.orders, state, "orders")
    require(state.factions == tuple(faction.mark for faction in export.factions), "factions")
    require(distinct(faction.name for faction in export.factions), "factions.name")
    require(distinct(faction.colour for faction in export.factions), "factions.colour")
    require(all(note.faction in (None, *state.factions) for note in export.notes), "notes")
    require(export.phase == "ended" or not export.revealed, "revealed")
    require(not state.units if export.phase == "setup" else not export.waiting, "phase")
    check_schedule(export)
    check_waiting(export, state)
    check_serials(export, state)
    for place in "name", "factions", "journal", "notes":
        check_parts(getattr(export, place), state, place, largest=LARGEST_TREASURY)
    standing = [day.record.dawn.day for day in export.days if not day.undone]
    require(standing == list(range(state.day - len(standing), state.day)), "days")
    for number, day in enumerate(export.days):
        check_day(day, state, f"days[{number}]")


def checked_state(record: StateRecord, place: str) -> State:
    with reading(place):
        state = record.state()
        board, factions = state.board, state.factions
        require(0 < board.width <= limits.MAX_SIDE >= board.height, f"{place}.terrain")
    require(all(len(row) == board.width for row in board.rows), f"{place}.terrain")
    require(0 < state.day <= LARGEST_COUNT, f"{place}.day")
    require(len(factions) <= limits.MAX_FACTIONS and distinct(factions), f"{place}.factions")
    require(set(state.treasury) == set(factions), f"{place}.treasury")
    require(all(0 <= n <= LARGEST_TREASURY for n in state.treasury.values()), f"{place}.treasury")
    for owners in state.owners, state.starting_owners:
        require(all(at in board and owners[at] in factions for at in owners), f"{place}.owners")
    require(len(state.units) == len(record.units), f"{place}.units")
    check_units(state, f"{place}.units")
    check_sightings(state, f"{place}.sightings")
    return state


def check_units(state: State, place: str) -> None:
    occupants: defaultdict[Cell, list[Unit]] = defaultdict(list)
    for unit in state.units.values():
        check_parts([unit, unit.badge], state, place)
        require(min(unit.wounded, unit.casualties) >= 0, place)
        with reading(place):
            check_stats(unit.kind, unit.stats, most=LARGEST_COUNT)
            check_standing(state.board, unit, occupants[unit.cell])
        occupants[unit.cell].append(unit)


def check_sightings(state: State, place: str) -> None:
    for faction, known in state.sightings.items():
        for cell, seen in known.items():
            named = {faction, seen.owner or faction, *(unit.faction for unit in seen.units or ())}
            require(cell in state.board and 0 < seen.day <= state.day, place)
            require(named.issubset(state.factions) and seen.owner != "", place)


def check_rules(rules: HouseRules, place: str) -> None:
    for rule, (least, most) in RANGES.items():
        value = getattr(rules, rule)
        require(value is None or least <= value <= most, f"{place}.{rule}")
    require(all(abs(n) <= limits.MAX_STAT for row in rules.modifiers for n in row), place)


def check_orders(orders: Orders, state: State, place: str) -> None:
    check_parts(orders, state, place)
    penalties = [orders.weather, *(penalty.points for penalty in orders.penalties.values())]
    require(all(0 <= points <= limits.MAX_PENALTY for points in penalties), place)
    require(orders.penalties.keys() <= state.units.keys(), place)
    require(orders.withholding.issubset(state.factions), place)
    require(all(each.number >= 0 for each in orders.purchases), place)
    require(distinct((each.faction, each.number) for each in orders.purchases), place)
    require(distinct([*state.units, *(each.unit for each in orders.raisings)]), place)
    with reading(place):
        for unit, move in orders.moves.items():
            check_route(state.board, state.units[unit], move.route)
        for improvement in orders.improvements:
            require(state.units[improvement.unit].faction == improvement.faction, place)
            require(0 < improvement.points <= limits.MAX_STAT, place)
        for raising in orders.raisings:
            check_parts(raising.recruit().badge, state, place)
            check_terrain(state.board, raising.kind, raising.cell)


def check_schedule(export: Export) -> None:
    schedule = export.schedule
    require(schedule.time_zone in available_timezones(), "schedule.time_zone")
    require(60 <= schedule.day_length.total_seconds() <= 366 * 86_400, "schedule.day_length")
    moments = [schedule.first_deadline, schedule.deadline, schedule.paused_at]
    moments += [*(day.resolved for day in export.days), *(entry.at for entry in export.journal)]
    require(all(moment.year in YEARS for moment in moments if moment), "schedule")


def check_waiting(export: Export, state: State) -> None:
    check_parts(export.waiting, state, "waiting")
    require(distinct(each.unit.id for each in export.waiting), "waiting")
    with reading("waiting"):
        for each in export.waiting:
            check_stats(each.unit.kind, each.stats, most=LARGEST_COUNT)


def check_serials(export: Export, state: State) -> None:
    """A faction's next number must be a new one."""
    serials = {faction.mark: faction.serial for faction in export.factions}
    numbers = [(each.faction, each.number) for each in export.orders.purchases]
    numbers += numbers_in([*state.units, *(each.unit.id for each in export.waiting)])
    require(all(number <= serials.get(mark, number) for mark, number in numbers), "factions.serial")


def check_day(day: DayPart, now: State, place: str) -> None:
    record = day.record
    dawn = checked_state(record.dawn, f"{place}.dawn")
    dusk = checked_state(record.dusk, f"{place}.dusk")
    check_rules(record.rules, f"{place}.rules")
    check_orders(record.orders, dawn, f"{place}.orders")
    check_parts([record.saved, record.ready], dawn, place)
    if not day.undone:  # one that was undone may be from before the map was set up anew
        require(outline(dawn) == outline(dusk) == outline(now), place)
    with reading(f"{place}.events"):
        for event in events_from_json(day.events):
            check_parts(event, dawn, f"{place}.events", largest=LARGEST_TREASURY)
            describe(event, dawn.board, {mark: mark for mark in dawn.factions})


def outline(state: State) -> object:
    return state.factions, state.board.width, state.board.height


def check_parts(value: object, state: State, place: str, largest: int = LARGEST_COUNT) -> None:
    """Every cell is on the map, every unit's faction exists, and the database can hold the rest."""
    if isinstance(value, str):
        require(len(value) <= MAX_TEXT_LENGTH and "\0" not in value, place)
    elif isinstance(value, int):
        require(abs(value) <= largest, place)
    elif isinstance(value, Cell):
        require(value in state.board, place)
    else:
        if isinstance(value, Badge):
            require(value.faction in state.factions, place)
            require(0 < len(value.id) <= MAX_KEY_LENGTH, place)
            require(len(value.name) <= MAX_NAME_LENGTH, place)
        for part in parts_of(value):
            check_parts(part, state, place, largest)


def parts_of(value: object) -> Iterable[object]:
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.astuple(value)
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        return value.items()
    return value if isinstance(value, Collection) else ()


def distinct(values: Iterable[object]) -> bool:
    listed = list(values)
    return len(set(listed)) == len(listed)


def require(condition: bool, place: str) -> None:
    if not condition:
        raise damaged(_("%(place)s holds something impossible.") % {"place": place})


@contextmanager
def reading(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise damaged(f"{place}: {explain(error)}") from error
    except (LookupError, msgspec.ValidationError) as error:
        raise damaged(f"{place}: {error!r}") from error
