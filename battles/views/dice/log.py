"""Pages of a table's log."""

from itertools import islice
from typing import NamedTuple

from battles.drawing.dice.roll import draw_dice
from battles.models import Entry, Table
from battles.narration.dice import log as dice_log
from battles.narration.dice.log import SideLoss
from battles.rules.dice.log import Event, is_fight
from battles.rules.dice.pairing import LaidOut, newest_first

ENTRIES_A_PAGE = 20
ROLLS_A_PAGE = 50


class ShownRoll(NamedTuple):
    n: int
    dice: str
    tally: list[SideLoss]

    def title(self) -> str:
        return dice_log.roll_title(self.n)


class ShownEntry(NamedTuple):
    """An entry, ready to show. Of a long blitz, `rolls` is one page, and `more` starts the next."""

    kind: str
    revision: int
    voided: bool
    headline: str
    note: str = ""
    rolls: tuple[ShownRoll, ...] = ()
    tally: list[SideLoss] | None = None
    ending: str = ""
    more: int = 0


class LogPage(NamedTuple):
    lines: list[ShownEntry]
    older: int | None  # the revision below which the next page starts


def line_of(entry: Entry, *, skip: int = 0) -> ShownEntry:
    event: Event = entry.event
    line = ShownEntry(event["kind"], entry.revision, entry.voided, dice_log.headline(event))
    if event["kind"] == "reveal":
        return line._replace(note=event["secret"])
    if not is_fight(event):
        return line
    shown = skip + ROLLS_A_PAGE
    line = line._replace(
        note=dice_log.circumstances(event),
        rolls=tuple(map(_show, islice(newest_first(event), skip, shown))),
    )
    if event["kind"] == "roll":
        return line
    return line._replace(
        tally=dice_log.tally(event["before"], event["after"]),
        ending=dice_log.ending(event),
        more=shown if shown < len(event["rolls"]) else 0,
    )


def _show(roll: LaidOut) -> ShownRoll:
    return ShownRoll(roll.n, draw_dice(roll.pairings), dice_log.tally(roll.before, roll.after))


def newest_entries(table: Table, count: int, *, before: int | None = None) -> list[Entry]:
    """Never past `table.revision`, though the table may have moved on since it was read."""
    if not table.entry_count:
        return []
    last = table.revision if before is None else before - 1
    return list(table.entries.filter(revision__lte=last).order_by("-revision")[:count])


def page_of(entries: list[Entry]) -> LogPage:
    """The first of these entries that fill a page."""
    lines: list[ShownEntry] = []
    for entry in entries:
        if len(lines) == ENTRIES_A_PAGE or sum(len(line.rolls) for line in lines) >= ROLLS_A_PAGE:
            return LogPage(lines, older=lines[-1].revision)
        lines.append(line_of(entry))
    return LogPage(lines, older=None)
