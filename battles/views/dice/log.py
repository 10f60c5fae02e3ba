"""Pages of a table's log."""

from itertools import accumulate, islice
from typing import NamedTuple

from battles.drawing.dice.roll import draw_dice
from battles.models import Entry, Table
from battles.models.entry import BRIEF_ROLLS
from battles.narration.dice import log as dice_log
from battles.narration.dice.log import SideLoss
from battles.rules.dice.log import Armies, Event, Names, is_fight
from battles.rules.dice.pairing import LaidOut, newest_first

ENTRIES_A_PAGE = 20
ROLLS_A_PAGE = BRIEF_ROLLS


class ShownRoll(NamedTuple):
    n: int
    dice: str
    tally: list[SideLoss]
    after: Armies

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
    before: Armies | None = None
    after: Armies | None = None
    names: Names | None = None


class LogPage(NamedTuple):
    lines: list[ShownEntry]
    older: int | None  # the revision below which the next page starts


def line_of(entry: Entry, *, skip: int = 0) -> ShownEntry:
    """`skip` leaves out so many of a blitz's last rolls."""
    event: Event = entry.event if skip else entry.brief
    headline = dice_log.headline(event, entry.roll_count)
    line = ShownEntry(event["kind"], entry.revision, entry.voided, headline)
    if event["kind"] == "reveal":
        return line._replace(note=event["secret"])
    if not is_fight(event):
        return line
    shown, names = skip + ROLLS_A_PAGE, event["names"]
    line = line._replace(
        note=dice_log.circumstances(event),
        rolls=tuple(_show(roll, names) for roll in islice(newest_first(event), skip, shown)),
        before=event["before"],
        after=event["after"],
        names=names,
    )
    if event["kind"] == "roll":
        return line
    return line._replace(
        tally=dice_log.tally(event["before"], event["after"], names),
        ending=dice_log.ending(event),
        more=shown if shown < entry.roll_count else 0,
    )


def _show(roll: LaidOut, names: Names) -> ShownRoll:
    tally = dice_log.tally(roll.before, roll.after, names)
    return ShownRoll(roll.n, draw_dice(roll.pairings, names), tally, roll.after)


def newest_entries(table: Table, count: int, *, before: int | None = None) -> list[Entry]:
    """Up to `count`, but only one more than fill a page with rolls.

    None is past `table.revision`, though the table may have moved on since it was read.
    """
    if not table.entry_count:
        return []
    last = table.revision if before is None else before - 1
    newest = table.entries.filter(revision__lte=last).order_by("-revision")
    if count > 2 and table.roll_count >= ROLLS_A_PAGE:
        totals = accumulate(newest.values_list("roll_count", flat=True)[:count])
        count = min(count, sum(total < ROLLS_A_PAGE for total in totals) + 2)
    return list(newest.in_brief()[:count])


def page_of(entries: list[Entry]) -> LogPage:
    """The first of these entries that fill a page."""
    lines: list[ShownEntry] = []
    for entry in entries:
        if len(lines) == ENTRIES_A_PAGE or sum(len(line.rolls) for line in lines) >= ROLLS_A_PAGE:
            return LogPage(lines, older=lines[-1].revision)
        lines.append(line_of(entry))
    return LogPage(lines, older=None)
