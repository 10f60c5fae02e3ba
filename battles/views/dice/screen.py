"""What a table's page shows: the whole of it, or only what changed since a revision."""

import unicodedata
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.forms.dice.table import Mistakes
from battles.models import Entry, Table, Territory
from battles.narration.dice import instructions
from battles.narration.dice.editions import differences
from battles.rules.dice.log import is_fight
from battles.views.dice.log import ENTRIES_A_PAGE, line_of, newest_entries, page_of

Context = dict[str, Any]

PLACES = {"keep": "blitz", "armies": "move", "phrase": "seal", "reveal": "seal"}


class Alert(NamedTuple):
    """A refusal, beside the part of the page that it concerns."""

    place: str
    fields: list[str]
    messages: list[str]


def alert_of(refusal: Refusal) -> Alert:
    place = PLACES.get(refusal.field or "", "battle")
    if isinstance(refusal, Mistakes):
        return Alert(place, list(refusal.fields), list(refusal.fields.values()))
    return Alert(place, [refusal.field] if refusal.field else [], [refusal.message])


def whole(table: Table) -> Context:
    entries = newest_entries(table, ENTRIES_A_PAGE + 1)
    lines, older = page_of(entries)
    stored = table.pk is not None
    return _standing(table, entries[0] if entries else None) | {
        "whole": True,
        "latest": lines[0] if lines else None,
        "lines": lines[1:],
        "older": older,
        "stored": stored,
        "edition": differences(table.options),
        "players": list(table.players.all()) if stored else [],
        "territories": territories_of(table) if stored else [],
    }


def news(table: Table, since: int, entry: Entry | None = None) -> Context:
    """For a page at revision `since`. Given the one new `entry`, this takes no query."""
    if since > 0 and table.redrawn <= since <= table.revision:
        entries = [entry] if entry and entry.revision == since + 1 else newest_entries(table, 2)
        new = [entry for entry in entries if entry.revision > since]
        if len(new) <= 1:
            latest = line_of(new[0]) if new else None
            return _standing(table, entries[0] if entries else None) | {"latest": latest}
    context = whole(table)
    if context["latest"] and context["latest"].revision <= since <= table.revision:
        context["latest"] = None  # it is on show already
    return context


def _standing(table: Table, latest: Entry | None) -> Context:
    advice = []
    if table.attackers is None:
        advice.append(_("Set the armies in the attacking territory."))
    elif table.defenders is None:
        advice.append(instructions.set_defenders())
    elif latest and latest.revision == table.revision and is_fight(latest.brief):
        advice += instructions.lowered_dice(latest.brief)
    conquest = table.conquest
    return {
        "table": table,
        "advice": advice,
        "conquest": conquest,
        "move_in": conquest and instructions.move_in(conquest),
    }


def territories_of(table: Table) -> list[Territory]:
    """In alphabetical order, accents aside, which the databases do not agree on."""
    territories = table.territories.select_related("holder")
    return sorted(territories, key=lambda each: unicodedata.normalize("NFD", each.name.casefold()))
