"""What a table's page shows: the whole of it, or only what has changed since a revision."""

from enum import StrEnum
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.forms.dice.table import Mistakes
from battles.models import Entry, Table
from battles.narration.dice import editions, instructions
from battles.rules.dice.log import Fight, is_fight
from battles.views.dice.log import ENTRIES_A_PAGE, line_of, newest_entries, page_of
from battles.views.dice.picker import Picker, picker_of

Context = dict[str, Any]

MOST_NEW_ENTRIES = 4  # a page that is further behind gets its whole log again
STRIKING_OUT = ("void", "unmove")  # these change how an earlier entry looks


class BattleStage(StrEnum):
    SETUP = "setup"  # no dice have been rolled for the armies on show
    FIGHTING = "fighting"
    ENDED = "ended"


class Alert(NamedTuple):
    """A refusal, and the part of the page that it concerns."""

    place: str
    fields: list[str]
    messages: list[str]


def alert_of(refusal: Refusal) -> Alert:
    place = "seal" if refusal.field in ("phrase", "reveal") else "battle"
    if isinstance(refusal, Mistakes):
        return Alert(place, list(refusal.fields), list(refusal.fields.values()))
    return Alert(place, [refusal.field] if refusal.field else [], [refusal.message])


def whole(table: Table, *, watching: bool = False, pick: str = "") -> Context:
    entries = newest_entries(table, ENTRIES_A_PAGE + 1)
    return _battle(table, entries, watching, pick) | _log(entries) | _surroundings(table, watching)


def news(
    table: Table, since: int, *, watching: bool = False, pick: str = "", entry: Entry | None = None
) -> Context:
    """For a page at revision `since`. `entry` is the newest, if the caller has just logged it."""
    if not 0 < since <= table.revision:
        return whole(table, watching=watching, pick=pick)
    behind = min(table.revision - since, MOST_NEW_ENTRIES + 1)
    entries = [entry] if entry and behind == 1 else newest_entries(table, max(behind, 1))
    context = _battle(table, entries, watching, pick)
    new = [each for each in entries if each.revision > since]
    if len(new) > MOST_NEW_ENTRIES or any(each.brief["kind"] in STRIKING_OUT for each in new):
        context |= _log(newest_entries(table, ENTRIES_A_PAGE + 1))
    elif new:
        context |= {"latest": line_of(new[0]), "lines": [line_of(each) for each in new[1:]]}
    return context | _surroundings(table, watching) if table.redrawn > since else context


def _log(entries: list[Entry]) -> Context:
    lines, older = page_of(entries)
    return {"whole_log": True, "latest": lines and lines[0], "lines": lines[1:], "older": older}


def _surroundings(table: Table, watching: bool) -> Context:
    """What seldom changes."""
    has_lists = table.pk is not None and not watching
    return {
        "redrawn": True,
        "edition": editions.EDITION_NAMES[table.edition],
        "differences": editions.differences(table.edition_options),
        "has_territories": has_lists and bool(table.origin_id or table.territories.exists()),
        "has_players": has_lists and bool(table.attacker_id or table.players.exists()),
    }


def _battle(table: Table, entries: list[Entry], watching: bool, pick: str) -> Context:
    fight, conquest = _fight_on_show(table, entries), table.conquest
    phase = BattleStage.FIGHTING if fight else BattleStage.SETUP
    if conquest or table.moved_in or (fight and table.attackers == 1):
        phase = BattleStage.ENDED
    picker = None
    if table.pk and not watching and (pick or phase != BattleStage.FIGHTING):
        picker = picker_of(table, pick, ended=phase == BattleStage.ENDED)
    return {
        "table": table,
        "stored": table.pk is not None,
        "watching": watching,
        "phase": phase,
        "ending": _ending(table) if phase == BattleStage.ENDED else None,
        "advice": [] if watching or phase == BattleStage.ENDED else _advice(table, fight, picker),
        "conquest": conquest,
        "picker": picker,
        "markers": {
            side: editions.markers_shown(table.edition, side, table.markers(side))
            for side in ("attack", "defence")
        },
    }


def _fight_on_show(table: Table, entries: list[Entry]) -> Fight | None:
    """The newest entry, if it is a fight and the table is still as that fight left it."""
    if not entries or not is_fight(event := entries[0].brief):
        return None
    is_current = entries[0].revision == table.voidable and event["after"] == table.battle.armies
    return event if is_current else None


def _ending(table: Table) -> instructions.Ending:
    if table.defenders:
        return instructions.beaten_back()
    names = {"player": str(table.attacker or ""), "territory": str(table.target or "")}
    return instructions.taken(table.conquest, **names)


def _advice(table: Table, fight: Fight | None, picker: Picker | None) -> list[str]:
    if picker and (picker.question or picker.remarks):
        return [*picker.remarks, *filter(None, [picker.question])]
    if table.attackers is None:
        return [_("Set the armies in the attacking territory.")]
    if table.defenders is None:
        return [instructions.set_defenders()]
    if table.attackers == 1:
        return [instructions.cannot_attack()]
    return instructions.lowered_dice(fight) if fight else []
