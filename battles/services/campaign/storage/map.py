"""A campaign's territories as the rules' board and borders."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from django.db.models import (
    Aggregate,
    BigIntegerField,
    Case,
    CharField,
    Field,
    TextField,
    Value,
    When,
)
from django.db.models.functions import Cast, JSONArray

from battles.models import Campaign, Faction, Territory
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.state import State

TERRAINS = {terrain.value: terrain for terrain in Terrain}


class StoredMap(NamedTuple):
    board: Board
    cells: Mapping[int, Cell]  # by the territory's id
    territory_ids: Mapping[Cell, int]
    owners: Mapping[Cell, str]
    starting_owners: Mapping[Cell, str]


class AsOneValue(Aggregate):
    """All rows as the text of one JSON array.

    Python's SQLite driver lets other threads run after each value that it reads. On a busy server
    a map's 15,000 values would then take seconds.
    """

    function = "JSON_GROUP_ARRAY"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, template="JSONB_AGG(%(expressions)s)::text")


def load_map(campaign: Campaign, marks: Mapping[Any, str]) -> StoredMap:
    """`marks` are the factions', by id."""
    columns = JSONArray("row", "column", "pk", "terrain", "owner", "starting_owner")
    territories = campaign.territories.aggregate(all=AsOneValue(columns))["all"]
    return _read_map(territories or "[]", campaign.alphabet, tuple(marks.items()))


@lru_cache(maxsize=4)
def _read_map(text: str, alphabet: str, factions: tuple[tuple[int, str], ...]) -> StoredMap:
    """Most requests read the very rows that the last one did, so they share its result."""
    territories, marks = json.loads(text), dict(factions)
    rows, ids, owners, starting_owners = defaultdict(list), {}, {}, {}
    for row, column, pk, terrain, owner, starting_owner in sorted(territories):
        cell = Cell(column, row)
        rows[row].append(TERRAINS[terrain])
        ids[cell] = pk
        if owner in marks:
            owners[cell] = marks[owner]
        if starting_owner in marks:
            starting_owners[cell] = marks[starting_owner]
    board = Board(tuple(map(tuple, rows.values())), Alphabet(alphabet))
    return StoredMap(board, {pk: cell for cell, pk in ids.items()}, ids, owners, starting_owners)


def save_map(
    ids: Mapping[Cell, int], before: State, after: State, factions: Mapping[str, Faction]
) -> int:
    """Returns how many cells change. The terrain takes one query, and the owners another."""
    terrains, owners = defaultdict(list), defaultdict(list)
    for cell, pk in ids.items():
        if (terrain := after.board.terrain(cell)) != before.board.terrain(cell):
            terrains[terrain.value].append(pk)
        if (owner := after.owners.get(cell)) != before.owners.get(cell):
            owners[factions[owner].pk if owner else None].append(pk)
    _update("terrain", terrains, CharField())
    _update("owner", owners, BigIntegerField())
    return len({*chain(*terrains.values(), *owners.values())})


def _update(name: str, pks_by_value: Mapping[Any, list[int]], kind: "Field[Any, Any]") -> None:
    cases = [When(pk__in=pks, then=Value(value)) for value, pks in pks_by_value.items()]
    changed = Territory.objects.filter(pk__in=chain(*pks_by_value.values()))
    changed.update(**{name: Cast(Case(*cases), kind)})
