"""A roster of units, from a spreadsheet with a row of headings and then a row for each unit."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.grid import Place, SheetCell
from battles.formats.sheets.headings import find_columns, from_the_headings, read_heading
from battles.formats.sheets.names import FactionNames, read_name
from battles.formats.sheets.source import read_grid
from battles.formats.sheets.words import DASHES, HEADINGS, KINDS, read_number
from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.checks import check_stats
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.limits import MAX_STAT, MAX_UNITS
from battles.rules.campaign.units import Kind, Stat, Stats


@dataclass(frozen=True)
class RosterRow:
    """One unit. For a later complaint about it, raise `row.places["faction"].refusal(cause)`."""

    name: str
    faction: str  # as it was first spelt; match it by `names.faction_key`
    kind: Kind
    stats: Stats
    cell: str  # as typed, or empty; only a map can tell what it means
    places: dict[str, Place]  # by English heading, "cell" included

    def cell_on(self, board: Board) -> Cell | None:
        """Raises `Unreadable` if the map has no such cell."""
        try:
            return board.read(self.cell) if self.cell else None
        except RuleError as error:
            raise self.places["cell"].refusal(explain(error)) from error


def read_roster(data: bytes | str) -> list[RosterRow]:
    """Read a CSV or xlsx file, or pasted cells. Raises `Unreadable`, naming the cell and cause."""
    grid = read_grid(data, lambda text: bool(read_heading(text) or KINDS.read(text)))
    headings, *below = from_the_headings(grid)
    columns = find_columns(headings)
    rows = [
        row
        for row in below
        if row.entries.keys() & columns.values()
        and read_heading(row.at(columns["kind"]).text) != "kind"  # headings, repeated
    ]
    if not rows:
        raise Unreadable(_("The sheet has headings, but no units under them."))
    if len(rows) > MAX_UNITS:
        raise Unreadable(
            _("There are too many units: %(count)s, and the limit is %(most)s.")
            % {"count": len(rows), "most": MAX_UNITS}
        )
    factions = FactionNames()
    return [
        read_unit({name: row.at(column) for name, column in columns.items()}, factions)
        for row in rows
    ]


def read_unit(entries: dict[str, SheetCell], factions: FactionNames) -> RosterRow:
    name, faction, typed_kind = (filled(entries, each) for each in ["name", "faction", "kind"])
    kind = KINDS.read(typed_kind.text)
    if kind is None:
        raise typed_kind.place.refusal(
            _("“%(text)s” is not a kind of unit. Write one of: %(kinds)s.")
            % {"text": typed_kind.quoted, "kinds": KINDS}
        )
    stats = Stats(*(read_stat(entries, stat, kind) for stat in Stat))
    try:
        check_stats(kind, stats)
    except RuleError as error:
        raise entries[str(error.facts["stat"])].place.refusal(explain(error)) from error
    cell = entries.get("cell", SheetCell("", name.place))
    places = {"cell": cell.place} | {heading: entry.place for heading, entry in entries.items()}
    return RosterRow(
        read_name(name), factions.spelling(faction), kind, stats, cell.text.strip(DASHES), places
    )


def read_stat(entries: dict[str, SheetCell], stat: Stat, kind: Kind) -> int:
    """A fort's attack, speed and recon may be left out."""
    if not entries[stat].text.strip(DASHES) and kind.newly_raised.of(stat) == 0:
        return 0
    entry = filled(entries, stat)
    value = read_number(entry.text)
    if value is None:
        raise entry.place.refusal(
            _("“%(text)s” is not a whole number from %(least)s to %(most)s.")
            % {"text": entry.quoted, "least": kind.least.of(stat), "most": MAX_STAT}
        )
    return value


def filled(entries: dict[str, SheetCell], heading: str) -> SheetCell:
    if not entries[heading].text:
        raise entries[heading].place.refusal(
            _("It is empty, and every unit needs something under “%(heading)s”.")
            % {"heading": HEADINGS.word(heading)}
        )
    return entries[heading]
