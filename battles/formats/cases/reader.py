"""Reading a case file's units and orders, and putting its parts together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.cases.expect import read_expect
from battles.formats.cases.map import Legend, read_board, read_factions, read_name, read_stats
from battles.formats.cases.purchases import read_purchases
from battles.formats.cases.rules import read_rules
from battles.formats.cases.typed_toml import MAX_BYTES, TomlValue, read_toml
from battles.formats.cases.war import (
    read_boons,
    read_computer,
    read_places,
    read_some_factions,
    read_stances,
    read_treaties,
)
from battles.formats.files import opened
from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import check_route, check_standing, check_stats
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.limits import MAX_COINS, MAX_DAY, MAX_PENALTY, MAX_STEPS, MAX_UNITS
from battles.rules.campaign.orders import Move, Orders, Penalty, Retreat
from battles.rules.campaign.places import Gazetteer
from battles.rules.campaign.scouting import scout
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Kind, Unit

KEYS = (
    *("alphabet", "day", "weather", "factions", "terrain", "owners", "treasury"),
    *("withhold_upkeep", "units", "improve", "raise", "rules", "expect"),
    *("treaties", "stances", "places", "wild", "hidden", "computer"),
)
UNIT_KEYS = (
    *("faction", "kind", "cell", "stats", "route", "retreat", "penalty"),
    *("casualties", "wounded", "scout", "boons", "disband"),
)
MAX_WOUNDED = 1_000_000
MAX_LOOKS = 2_000

Table = Mapping[str, TomlValue]


@dataclass(frozen=True)
class Case:
    state: State
    orders: Orders
    rules: HouseRules
    expect: dict[str, Any]
    computer: Mapping[str, str] = field(default_factory=dict)  # "guard" or "raid", by faction


def open_case(path: Path) -> Case:
    """Like `read_case`, but from a path, which a refusal then names."""
    with opened(path) as file:
        data = file.read(MAX_BYTES + 1)
    try:
        return read_case(data)
    except Unreadable as error:
        raise Unreadable(f"{path}: {error.message}") from error


def read_case(data: bytes) -> Case:
    """The only error it raises is `Unreadable`, which names the place, value and cause."""
    keys = read_toml(data).table(KEYS)
    legend = Legend(read_board(keys["terrain"], keys["alphabet"]), read_factions(keys["factions"]))
    rules, roster = read_rules(keys["rules"]), read_roster(keys["units"])
    owners = legend.owners(keys["owners"]) if keys["owners"].given else {}
    treasury = keys["treasury"].otherwise({}).table(legend.factions)
    day, places = keys["day"].otherwise(1).number(1, MAX_DAY), read_places(keys["places"], legend)
    board, legend = legend.board, Legend(Gazetteer(legend.board, places), legend.factions)
    state = State(
        day=day,
        board=board,
        factions=legend.factions,
        owners=owners,
        starting_owners=owners,
        units={unit.id: unit.on_day(day) for unit in read_units(roster, legend)},
        treasury={key: coins.otherwise(0).number(0, MAX_COINS) for key, coins in treasury.items()},
        treaties=read_treaties(keys["treaties"], legend),
        places=places,
        wild=read_some_factions(keys["wild"], legend),
        hidden=read_some_factions(keys["hidden"], legend),
    )
    orders = read_orders(keys, roster, state, legend)
    if orders.stances and not rules.stances:
        with keys["stances"].by_the_rules():
            raise Illegal(Problem.NO_STANCES)
    names = [*state.units, *(raising.name for raising in orders.raisings)]
    expect = read_expect(keys["expect"], legend, names)
    computer = read_computer(keys["computer"], legend)
    return Case(after_scouting(state, roster, legend, rules), orders, rules, expect, computer)


def read_roster(entry: TomlValue) -> dict[str, Table]:
    roster: dict[str, Table] = {}
    for key, unit in entry.at_most(MAX_UNITS).pairs():
        if (name := read_name(key)) in roster:
            raise key.wrong(_("This is given twice."))
        roster[name] = unit.table(UNIT_KEYS)
    return roster


def read_units(roster: Mapping[str, Table], legend: Legend) -> Iterator[Unit]:
    occupants: defaultdict[Cell, list[Unit]] = defaultdict(list)
    for name, keys in roster.items():
        casualties = keys["casualties"].otherwise(0).number(0, MAX_WOUNDED)
        unit = Unit(
            id=name,
            name=name,
            faction=legend.faction(keys["faction"]),
            kind=keys["kind"].one_of(Kind),
            cell=legend.cell(keys["cell"]),
            stats=read_stats(keys["stats"], least=0),
            wounded=keys["wounded"].otherwise(0).number(0, MAX_WOUNDED),
            fought=casualties > 0 or keys["retreat"].given,
            casualties=casualties,
            boons=read_boons(keys["boons"]),
        )
        with keys["stats"].by_the_rules():
            check_stats(unit.kind, unit.stats)
        with keys["cell"].by_the_rules():
            check_standing(legend.board, unit, occupants[unit.cell])
        occupants[unit.cell].append(unit)
        yield unit


def read_orders(keys: Table, roster: Mapping[str, Table], state: State, legend: Legend) -> Orders:
    withholding = keys["withhold_upkeep"].otherwise([]).items(MAX_UNITS)
    return replace(
        read_purchases(keys["improve"], keys["raise"], state, legend),
        moves={
            name: move
            for name, unit in roster.items()
            if (move := read_move(unit, state.units[name], legend))
        },
        withholding=frozenset(map(legend.faction, withholding)),
        weather=keys["weather"].otherwise(0).number(0, MAX_PENALTY),
        penalties={
            name: Penalty(unit["penalty"].number(0, MAX_PENALTY))
            for name, unit in roster.items()
            if unit["penalty"].given
        },
        stances=read_stances(keys["stances"], state, legend),
        disbanding=frozenset(
            name for name, unit in roster.items() if unit["disband"].otherwise(False).truth()
        ),
    )


def read_move(keys: Table, unit: Unit, legend: Legend) -> Move | None:
    route = legend.cells(keys["route"], MAX_STEPS)
    retreat = keys["retreat"].one_of(Retreat) if keys["retreat"].given else None
    if not route and not retreat:
        return None
    with keys["route" if route else "retreat"].by_the_rules():
        check_route(legend.board, unit, route)
    return Move(route, retreat)


def after_scouting(
    state: State, roster: Mapping[str, Table], legend: Legend, rules: HouseRules
) -> State:
    looks = 0
    for name, keys in roster.items():
        cells = legend.cells(keys["scout"], MAX_LOOKS)
        if (looks := looks + len(cells)) > MAX_LOOKS:
            raise keys["scout"].too_many(looks, MAX_LOOKS)
        with keys["scout"].by_the_rules():
            for cell in cells:
                state = scout(state, state.units[name], cell, rules)
    return state
