"""A case file's purchases. The rules decide later whether they can be paid for and placed."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from battles.formats.cases.map import Legend, read_name, respelling
from battles.formats.cases.typed_toml import TomlValue
from battles.rules.campaign.checks import check_terrain
from battles.rules.campaign.limits import MAX_STAT, MAX_UNITS
from battles.rules.campaign.orders import Improve, Means, Orders, Raise
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Kind, Stat, Unit


def read_purchases(improve: TomlValue, raise_: TomlValue, state: State, legend: Legend) -> Orders:
    asked: Counter[str] = Counter()  # purchases are numbered within each faction
    improvements, raisings, name_in = [], {}, respelling(state.units)
    for entry in improve.otherwise([]).items(MAX_UNITS):
        improvement = read_improvement(entry, state.units, name_in)
        asked[improvement.faction] += 1
        improvements.append(replace(improvement, number=asked[improvement.faction]))
    for entry in raise_.otherwise([]).items(MAX_UNITS - len(state.units)):
        raising = read_raising(entry, legend)
        if raising.name in state.units or raising.name in raisings:
            raise entry.child("name", raising.name).wrong(_("This is given twice."))
        asked[raising.faction] += 1
        raisings[raising.name] = replace(raising, number=asked[raising.faction])
    return Orders(improvements=tuple(improvements), raisings=tuple(raisings.values()))


def read_improvement(
    entry: TomlValue, units: Mapping[str, Unit], name_in: Callable[[TomlValue], str]
) -> Improve:
    keys = entry.table(["unit", "stat", "points", "means", "approved"])
    unit, stat = units.get(name_in(keys["unit"])), keys["stat"].one_of(Stat)
    if unit is None:
        raise keys["unit"].wrong(_("The file has no such unit."))
    means = keys["means"].otherwise(Means.COINS).one_of(Means)
    if means is Means.COINS and keys["approved"].given:
        raise keys["approved"].wrong(_("Coins need no approval."))
    return Improve(
        faction=unit.faction,
        unit=unit.id,
        stat=stat,
        points=keys["points"].otherwise(1).number(1, MAX_STAT - unit.stats.of(stat)),
        means=means,
        approved=keys["approved"].truth() if keys["approved"].given else None,
    )


def read_raising(entry: TomlValue, legend: Legend) -> Raise:
    keys = entry.table(["name", "faction", "kind", "cell"])
    name, kind, cell = read_name(keys["name"]), keys["kind"].one_of(Kind), legend.cell(keys["cell"])
    with keys["cell"].by_the_rules():
        check_terrain(legend.board, kind, cell)
    return Raise(
        faction=legend.faction(keys["faction"]), unit=name, name=name, kind=kind, cell=cell
    )
