"""An export may have been edited or damaged. These checks refuse whatever the rules forbid.

Each raises `Unreadable` with the place of the first fault.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple
from zoneinfo import available_timezones

from battles.formats.export import war_checks
from battles.formats.export.days import WholeDay
from battles.formats.export.file import (
    LARGEST_COUNT,
    DayPart,
    JournalPart,
    NotePart,
    Present,
)
from battles.formats.export.house_rules import rules_from_json
from battles.formats.export.records import events_from_json
from battles.formats.export.require import check_parts, distinct, reading, require
from battles.formats.export.state_changes import can_follow
from battles.formats.export.unit_keys import numbers_in
from battles.narration.campaign.events import describe
from battles.rules.campaign import limits
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.checks import check_route, check_standing, check_stats, check_terrain
from battles.rules.campaign.events import Event
from battles.rules.campaign.house import RANGES, HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Unit

LARGEST_TREASURY = 10**15
YEARS = range(1000, 9000)  # wide, as a laptop whose battery ran out may believe any date


class CheckedDay(NamedTuple):
    resolved: datetime
    undone: bool
    day: WholeDay
    events: list[Event]


def checked_present(export: Present) -> tuple[State, HouseRules]:
    with reading("state"):
        state = export.state.state()
    require(len(state.units) == len(export.state.units), "state.units")
    check_state(state, "state")
    with reading("rules"):
        rules = rules_from_json(export.rules)
    check_rules(rules, "rules")
    check_orders(export.orders.orders(), state, "orders")
    require(state.factions == tuple(faction.mark for faction in export.factions), "factions")
    require(distinct(faction.name for faction in export.factions), "factions.name")
    require(distinct(faction.colour for faction in export.factions), "factions.colour")
    require(export.phase == "ended" or not export.revealed, "revealed")
    require(not state.units if export.phase == "setup" else not export.waiting, "phase")
    check_schedule(export)
    check_waiting(export, state)
    check_serials(export, state)
    check_parts(export.name, state, "name")
    check_parts(export.factions, state, "factions")
    return state, rules


def checked_days(parts: Iterable[DayPart], now: State) -> Iterator[CheckedDay]:
    """The days that were not rolled back must follow one another, and end at yesterday."""
    last_dusk, next_number = None, None
    for index, part in enumerate(parts):
        checked = checked_day(part, last_dusk, f"days[{index}]")
        dawn, last_dusk = checked.day.dawn, checked.day.dusk
        if not part.undone:  # one that was undone may be from before the map was set up anew
            require(can_follow(dawn, last_dusk) and can_follow(last_dusk, now), f"days[{index}]")
            require(next_number in (None, dawn.day), "days")
            next_number = dawn.day + 1
        yield checked
    require(next_number in (None, now.day), "days")


def checked_day(part: DayPart, last_dusk: State | None, place: str) -> CheckedDay:
    require(part.resolved.year in YEARS, f"{place}.resolved")
    with reading(place):
        day = part.record.day(last_dusk)
    check_state(day.dawn, f"{place}.dawn", checked=last_dusk)
    check_state(day.dusk, f"{place}.dusk", checked=day.dawn)
    check_rules(day.rules, f"{place}.rules")
    check_orders(day.orders, day.dawn, f"{place}.orders")
    check_parts([day.saved, day.ready], day.dawn, place)
    names = {mark: mark for mark in day.dawn.factions}
    with reading(f"{place}.events"):
        events = events_from_json(part.events)
        for event in events:
            check_parts(event, day.dawn, f"{place}.events", largest=LARGEST_TREASURY)
            describe(event, day.dawn.board, names)
    return CheckedDay(part.resolved, part.undone, day, events)


def check_journal_entry(entry: JournalPart, state: State) -> None:
    require(entry.at.year in YEARS, "journal.at")
    check_parts(entry, state, "journal", largest=LARGEST_TREASURY)


def check_note(note: NotePart, state: State) -> None:
    require(note.faction in (None, *state.factions), "notes")
    check_parts(note, state, "notes", largest=LARGEST_TREASURY)


def check_state(state: State, place: str, checked: State | None = None) -> None:
    """Units and sightings that are the same as in an earlier, `checked` state are passed over."""
    board, factions = state.board, state.factions
    with reading(place):
        require(0 < board.width <= limits.MAX_SIDE >= board.height, f"{place}.terrain")
    require(all(len(row) == board.width for row in board.rows), f"{place}.terrain")
    require(0 < state.day <= LARGEST_COUNT, f"{place}.day")
    require(len(factions) <= limits.MAX_FACTIONS and distinct(factions), f"{place}.factions")
    require(set(state.treasury) == set(factions), f"{place}.treasury")
    require(all(0 <= n <= LARGEST_TREASURY for n in state.treasury.values()), f"{place}.treasury")
    for owners in state.owners, state.starting_owners:
        require(all(at in board and owners[at] in factions for at in owners), f"{place}.owners")
    require(Terrain.MOUNTAINS not in map(board.terrain, state.owners), f"{place}.owners")
    war_checks.check_treaties(state, f"{place}.treaties")
    war_checks.check_places(state, f"{place}.places")
    war_checks.check_forces_of_the_plot(state, place)
    if checked and (not can_follow(checked, state) or checked.day > state.day):
        checked = None
    check_units(state, checked, f"{place}.units")
    check_sightings(state, checked, f"{place}.sightings")


def check_units(state: State, checked: State | None, place: str) -> None:
    occupants: defaultdict[Cell, list[Unit]] = defaultdict(list)
    with reading(place):
        for key, unit in state.units.items():
            if not checked or checked.units.get(key) != unit:
                check_parts([unit, unit.badge], state, place)
                require(key == unit.id and min(unit.wounded, unit.casualties) >= 0, place)
                require((unit.general or 0) >= 0, place)
                war_checks.check_boons(unit.boons, place)
                check_stats(unit.kind, unit.stats, most=LARGEST_COUNT)
            check_standing(state.board, unit, occupants[unit.cell])
            occupants[unit.cell].append(unit)


def check_sightings(state: State, checked: State | None, place: str) -> None:
    for faction, known in state.sightings.items():
        require(faction in state.factions, place)
        passed = checked.sightings.get(faction, {}) if checked else {}
        for cell, seen in known.items():
            if passed.get(cell) != seen:
                named = {seen.owner or faction, *(unit.faction for unit in seen.units or ())}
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
    war_checks.check_stances_and_disbanding(orders, state, place)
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


def check_schedule(export: Present) -> None:
    schedule = export.schedule
    require(schedule.time_zone in available_timezones(), "schedule.time_zone")
    require(60 <= schedule.day_length.total_seconds() <= 366 * 86_400, "schedule.day_length")
    moments = [schedule.first_deadline, schedule.deadline, schedule.paused_at]
    require(all(moment.year in YEARS for moment in moments if moment), "schedule")


def check_waiting(export: Present, state: State) -> None:
    check_parts(export.waiting, state, "waiting")
    require(distinct(each.unit.id for each in export.waiting), "waiting")
    with reading("waiting"):
        for each in export.waiting:
            check_stats(each.unit.kind, each.stats, most=LARGEST_COUNT)
            war_checks.check_boons(each.boons, "waiting")


def check_serials(export: Present, state: State) -> None:
    """A faction's next number must be a new one."""
    serials = {faction.mark: faction.serial for faction in export.factions}
    numbers = [(each.faction, each.number) for each in export.orders.orders().purchases]
    numbers += numbers_in([*state.units, *(each.unit.id for each in export.waiting)])
    require(all(number <= serials.get(mark, number) for mark, number in numbers), "factions.serial")
