"""A case file's treaties, stances, places, boons and forces of the plot (§9–§13)."""

from django.utils.translation import gettext as _

from battles.formats.cases.map import Legend, read_name, read_stats
from battles.formats.cases.typed_toml import TomlValue
from battles.rules.campaign.board import Cell
from battles.rules.campaign.limits import (
    MAX_BOONS,
    MAX_COINS,
    MAX_DAY,
    MAX_FACTIONS,
    MAX_PLACE_POINTS,
    MAX_PLACES,
)
from battles.rules.campaign.places import Place, plain
from battles.rules.campaign.state import Treaty, World
from battles.rules.campaign.treaties import Relation, Relations, treaties_from
from battles.rules.campaign.units import Boon

MAX_RELATIONS = MAX_FACTIONS * MAX_FACTIONS
COMPUTERS = "guard", "raid"


def read_relation(entry: TomlValue, legend: Legend) -> Relation:
    if not isinstance(entry.value, list) or len(entry.value) != 3:
        raise entry.wrong(_('This should be two factions and a treaty: ["r", "b", "peace"].'))
    first, second, treaty = entry.items(3)
    faction, other = legend.faction(first), legend.faction(second)
    if faction == other:
        raise entry.wrong(_("That is the same faction. Choose another."))
    return faction, other, treaty.one_of(Treaty)


def read_treaties(entry: TomlValue, legend: Legend) -> Relations:
    found: dict[frozenset[str], Relation] = {}
    for item in entry.otherwise([]).items(MAX_RELATIONS):
        relation = read_relation(item, legend)
        if (pair := frozenset(relation[:2])) in found:
            raise item.wrong(_("This is given twice."))
        found[pair] = relation
    return treaties_from(found.values())


def read_stances(entry: TomlValue, world: World, legend: Legend) -> Relations:
    """One that equals its treaty is no order, and is left out."""
    given, stances = set(), dict[str, dict[str, Treaty]]()
    for item in entry.otherwise([]).items(MAX_RELATIONS):
        faction, other, stance = read_relation(item, legend)
        if (faction, other) in given:
            raise item.wrong(_("This is given twice."))
        given.add((faction, other))
        if stance is not world.treaty(faction, other):
            stances.setdefault(faction, {})[other] = stance
    return stances


def read_places(entry: TomlValue, legend: Legend) -> dict[Cell, Place]:
    places, names = dict[Cell, Place](), set()
    for key, value in entry.otherwise({}).at_most(MAX_PLACES).pairs():
        name, keys = read_name(key), value.table(["cell", "income", "points"])
        if plain(name) in names:
            raise key.wrong(_("This is given twice."))
        if (cell := legend.cell(keys["cell"])) in places:
            cause = _("This cell has a name already: %(name)s.")
            raise keys["cell"].wrong(cause % {"name": places[cell].name})
        names.add(plain(name))
        places[cell] = Place(
            name,
            income=keys["income"].otherwise(0).number(0, MAX_COINS),
            points=keys["points"].otherwise(0).number(0, MAX_PLACE_POINTS),
        )
    return places


def read_boons(entry: TomlValue) -> tuple[Boon, ...]:
    tables = (
        item.table(["name", "stats", "until"]) for item in entry.otherwise([]).items(MAX_BOONS)
    )
    return tuple(
        Boon(read_name(keys["name"]), read_stats(keys["stats"]), keys["until"].number(0, MAX_DAY))
        for keys in tables
    )


def read_some_factions(entry: TomlValue, legend: Legend) -> frozenset[str]:
    return frozenset(map(legend.faction, entry.otherwise([]).items(MAX_FACTIONS)))


def read_computer(entry: TomlValue, legend: Legend) -> dict[str, str]:
    styles = entry.otherwise({}).table(legend.factions)
    return {faction: style.one_of(COMPUTERS) for faction, style in styles.items() if style.given}
