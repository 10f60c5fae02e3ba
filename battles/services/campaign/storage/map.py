"""A campaign's territories as the rules' board and borders.

Every page and every order needs the whole map, which changes once a day. So the database hands it
over as one text, and the same text is not taken apart twice. For players it is not even read
again until the campaign's `changed` has moved.
"""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import BigIntegerField, Case, CharField, Field, Value, When
from django.db.models.functions import Cast

from battles.models import Campaign, Faction, Phase, Territory
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.state import State

JOIN = {"sqlite": "GROUP_CONCAT", "postgresql": "STRING_AGG"}
ALL_CELLS = """
    SELECT {join}(
        "row" || ' ' || "column" || ' ' || id || ' ' || terrain
        || ' ' || COALESCE(owner_id, 0) || ' ' || COALESCE(starting_owner_id, 0), ','
    ) FROM battles_territory WHERE game_id = %s
"""


class StoredMap(NamedTuple):
    """Shared between requests, so never to be changed."""

    board: Board
    cells: Mapping[int, Cell]  # by the territory's id
    territory_ids: Mapping[Cell, int]
    owners: Mapping[Cell, str]
    starting_owners: Mapping[Cell, str]


def load_map(campaign: Campaign, marks: Mapping[Any, str], *, for_a_player: bool) -> StoredMap:
    """`marks` are the factions', by id."""
    settled = for_a_player and campaign.phase != Phase.SETUP
    text = _read_once(campaign.pk, campaign.changed) if settled else _read(campaign.pk)
    return _parse(text, campaign.alphabet, tuple(marks.items()))


def _read(game: int) -> str:
    with connection.cursor() as cursor:
        cursor.execute(ALL_CELLS.format(join=JOIN[connection.vendor]), [game])
        return str(cursor.fetchone()[0])


@lru_cache(maxsize=8)
def _read_once(game: int, changed: datetime) -> str:
    return _read(game)


@lru_cache(maxsize=8)
def _parse(text: str, alphabet: str, factions: tuple[tuple[int, str], ...]) -> StoredMap:
    marks = {str(pk): mark for pk, mark in factions}
    listed = sorted(
        (int(row), int(col), rest) for row, col, *rest in map(str.split, text.split(","))
    )
    rows, ids, owners, starting_owners = defaultdict(list), {}, {}, {}
    for row, column, (pk, terrain, owner, starting_owner) in listed:
        cell = Cell(column, row)
        rows[row].append(Terrain(terrain))
        ids[cell] = int(pk)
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
