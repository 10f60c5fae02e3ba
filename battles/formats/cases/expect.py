"""A case file's expected outcome, put in the same notation as a result so the two compare."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from json import dumps
from typing import Any

from django.utils.translation import gettext as _

from battles.formats.cases.map import Legend, lines_of, read_stats, respelling
from battles.formats.cases.typed_toml import TomlValue
from battles.formats.cases.war import MAX_RELATIONS, read_relation
from battles.formats.export.records import NOBODY
from battles.rules.campaign.limits import MAX_BOONS, MAX_SIDE, MAX_STEPS, MAX_UNITS

Reader = Callable[[TomlValue], Any]
LARGEST = 10**12


def read_expect(entry: TomlValue, legend: Legend, names: Iterable[str]) -> dict[str, Any]:
    """A misspelt key is refused: it would never be compared, so the case would always pass."""
    unit, key = respelling(names), respelling(legend.factions)
    number = partial(TomlValue.number, least=0, most=LARGEST)

    def cell(entry: TomlValue) -> str:
        return legend.board.name(legend.cell(entry))

    def faction_or(nobody: str) -> Reader:
        return lambda entry: (
            None if (word := entry.one_of([*legend.factions, nobody])) == nobody else word
        )

    def owners(entry: TomlValue) -> list[str]:
        return [
            " ".join(key(TomlValue(mark)) for mark in row.split()[: MAX_SIDE + 1])
            for row in lines_of(entry)[: MAX_SIDE + 1]
        ]

    living = table(
        cell=cell,
        stats=lambda entry: list(read_stats(entry, 0, LARGEST)),
        route=list_of(cell, MAX_STEPS),
        wounded=number,
        casualties=number,
        boons=list_of(TomlValue.text, MAX_BOONS),
    )
    battle = table(attacker=unit, cell=cell, first=legend.faction, winner=faction_or("draw"))
    sighting = table(
        day=number,
        owner=faction_or(NOBODY),
        units=list_of(lambda entry: " ".join(entry.text().lower().split()), 2),
    )
    relations = list_of(lambda entry: list(map(str, read_relation(entry, legend))), MAX_RELATIONS)
    return dict(
        table(
            units=lambda entry: mapping(unit, living)(entry.at_most(MAX_UNITS)),
            destroyed=list_of(unit, MAX_UNITS),
            battles=list_of(battle, MAX_UNITS),
            owners=owners,
            treasury=mapping(legend.faction, number),
            sightings=mapping(legend.faction, mapping(cell, sighting)),
            treaties=relations,
            offers=relations,
            score=mapping(legend.faction, number),
            disbanded=list_of(unit, MAX_UNITS),
        )(entry.otherwise({}))
    )


def table(**readers: Reader) -> Reader:
    return lambda entry: {
        key: readers[key](value) for key, value in entry.table(readers).items() if value.given
    }


def mapping(read_key: Reader, read_value: Reader) -> Reader:
    def read(entry: TomlValue) -> dict[str, Any]:
        found = {}
        for key, value in entry.pairs():
            if (name := read_key(key)) in found:
                raise key.wrong(_("This is given twice."))
            found[name] = read_value(value)
        return found

    return read


def list_of(read_item: Reader, most: int) -> Reader:
    return lambda entry: [read_item(item) for item in entry.items(most)]


def differences(expected: Any, found: Any, place: str = "expect") -> Iterator[str]:
    """Keys left out are not compared; lists must have the same length."""
    if isinstance(expected, Mapping) and isinstance(found, Mapping):
        for key, value in expected.items():
            if key in found:
                yield from differences(value, found[key], f"{place}.{key}")
            else:
                yield _("%(place)s: the result has none.") % {"place": f"{place}.{key}"}
    elif is_list_of_tables(expected) and len(expected) == len(found):
        for number, pair in enumerate(zip(expected, found, strict=True), start=1):
            yield from differences(*pair, place=f"{place}[{number}]")
    elif expected != found:
        yield _("%(place)s: expected %(expected)s, but the result is %(found)s.") % {
            "place": place,
            "expected": dumps(expected, ensure_ascii=False),
            "found": dumps(found, ensure_ascii=False),
        }


def is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, Mapping) for item in value)
