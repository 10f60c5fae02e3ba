"""Reading a table's whole log, a few entries at a time, so that a long one takes little memory.

Each function stops at `table.revision`, though the table may have moved on since it was read.
"""

from collections.abc import Iterator
from typing import Any

from battles.models import Table
from battles.models.entry import Entries
from battles.rules.dice.audit import Link
from battles.rules.dice.log import Fight, Reveal, is_fight

ENTRIES_AT_ONCE = 500


def links_of(table: Table) -> Iterator[Link]:
    return (Link(*row) for row in _rows(table, "hash"))


def fights_of(table: Table) -> Iterator[tuple[Fight, bool]]:
    """Each roll or blitz, with whether it was voided."""
    return ((event, voided) for event, voided in _rows(table, "voided") if is_fight(event))


def reveals_of(table: Table) -> list[Reveal]:
    reveals = _entries(table).filter(roll_count=0, event__kind="reveal")
    return list(reveals.values_list("event", flat=True))


def _entries(table: Table) -> Entries:
    return table.entries.filter(revision__lte=table.revision).order_by("revision")


def _rows(table: Table, column: str) -> Iterator[tuple[Any, Any]]:
    """Entries come abridged, in batches. The whole of a long blitz is then fetched by itself."""
    last = -1
    briefs = _entries(table).in_brief().values_list("revision", "roll_count", "brief", column)
    while batch := list(briefs.filter(revision__gt=last)[:ENTRIES_AT_ONCE]):
        for last, rolls, event, value in batch:
            if rolls > len(event.get("rolls", ())):
                yield table.entries.values_list("event", column).get(revision=last)
            else:
                yield event, value
