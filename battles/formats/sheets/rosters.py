"""A roster of units, from a spreadsheet with a row of headings and then a row for each unit."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from battles.errors import Refusal, Unreadable
from battles.formats.sheets.grid import Grid, Place, SheetCell, Tab, cells_of, rows_of
from battles.formats.sheets.headings import find_columns, is_headings, no_headings, read_heading
from battles.formats.sheets.names import FactionNames, read_name
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Corrections, Question, Reading, SheetMistakes, listed
from battles.formats.sheets.source import read_tabs
from battles.formats.sheets.words import DASHES, HEADINGS, KINDS, NO_OWNER, plain, read_number
from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.checks import check_stats
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.limits import MAX_STAT, MAX_UNITS
from battles.rules.campaign.units import Kind, Stat, Stats

Entries = dict[str, SheetCell]  # a unit's cells, by English heading
NO_GENERAL = NO_OWNER | {plain(word) for word in ("no", "n/a", "нет")}


@dataclass(frozen=True)
class RosterRow:
    """One unit. For a later complaint about it, use `row.places["faction"].about(cause)`."""

    name: str
    faction: str
    kind: Kind
    stats: Stats
    cell: str  # as typed, or empty; only a map can tell what it means
    places: dict[str, Place]  # by English heading, "cell" included
    general: str = ""

    def cell_on(self, board: Board) -> Cell | None:
        """Raises `Refusal` if the map has no such cell."""
        try:
            return board.read(self.cell) if self.cell else None
        except RuleError as error:
            raise Refusal(explain(error), field="cell") from error


def read_roster(data: bytes | str) -> list[RosterRow]:
    """With nobody to ask: raises `Unreadable` for every mistake and question."""
    reading = Reading(Corrections())
    units = draft_roster(data, reading)
    reading.insist()
    return units


def draft_roster(
    data: bytes | str, reading: Reading, factions: Collection[str] = ()
) -> list[RosterRow]:
    """Read a CSV or xlsx file, or pasted cells, for a campaign that has these `factions`.

    `reading` is told what was taken. Only the units that have no problem are returned.
    """
    with reading.noting_mistakes():
        tabs = read_tabs(data, lambda text: bool(read_heading(text) or KINDS.read(text)))
        rows = [row for tab in take(tabs, reading) for row in unit_rows(tab, reading)]
        if not rows:
            if reading.mistakes:
                return []
            raise Unreadable(_("The sheet has headings, but no units under them."))
        if len(rows) > MAX_UNITS:
            raise Unreadable(
                _("There are too many units: %(count)s, and the limit is %(most)s.")
                % {"count": len(rows), "most": MAX_UNITS}
            )
        names = FactionNames(reading, factions)
        units = [unit for row in rows if (unit := read_unit(row, reading, names))]
        names.warn_of_spellings()
        return units
    return []


def take(tabs: list[Tab], reading: Reading) -> list[Tab]:
    """Of the tabs with headings: those that the GM chose, or else the first."""
    rosters = [tab for tab in tabs if any(map(is_headings, tab.grid))]
    if not rosters:
        raise no_headings()
    taken = reading.chosen_among(rosters) or rosters[:1]
    reading.taken = [tab.name for tab in taken]
    if others := [name for name in reading.tabs if name not in reading.taken]:
        message = _("These tabs list units too, and are left out: %(tabs)s. Tick any to add it.")
        reading.warnings.append(message % {"tabs": ", ".join(others)})
    reading.left_out += [
        _("The tab “%(name)s”, which has no row of headings") % {"name": tab.name}
        for tab in tabs
        if tab.name not in reading.tabs
    ]
    return taken


def unit_rows(tab: Tab, reading: Reading) -> Iterator[Entries]:
    """Each row is read by the nearest headings above it."""
    columns: dict[str, int] = {}
    for row in within_range(tab, reading):
        if is_headings(row):
            columns = {}
            with reading.noting_mistakes():
                columns = find_columns(row)
            if own := listed(cell.quoted for cell in row.cells if not read_heading(cell.text)):
                reading.left_out.append(_("Columns: %(headings)s") % {"headings": own})
        elif row.entries.keys() & columns.values():
            yield {heading: row.at(column) for heading, column in columns.items()}
        else:
            reading.left_out.append(str(row))


def within_range(tab: Tab, reading: Reading) -> Grid:
    cells, exact = cells_of(tab.grid), reading.corrections.cells
    if exact is None:
        top = next(row.start.row for row in tab.grid if is_headings(row))
        corners = [place for place in cells if place.row >= top]
        if before := reading.cells:
            corners += [Place(before.columns[end], before.rows[end]) for end in (0, -1)]
        reading.cells = CellRange.around(corners)
        return tab.grid
    reading.cells = exact
    outside = {place: cells.pop(place) for place in list(cells) if not exact.holds(place)}
    reading.left_out += map(str, rows_of(outside))
    if not any(map(is_headings, inside := rows_of(cells))):
        raise no_headings()
    return inside


def read_unit(entries: Entries, reading: Reading, factions: FactionNames) -> RosterRow | None:
    """Every mistake in the row goes to `reading`."""
    if not entries["kind"].text and not (entries["name"].text and entries["faction"].text):
        reading.mistakes.append(not_a_unit(entries))
        return None
    name = faction = kind = stats = general = None
    with reading.noting_mistakes():
        name = read_name(filled(entries, "name"))
    with reading.noting_mistakes():
        faction = factions.spelling(filled(entries, "faction"))
    with reading.noting_mistakes():
        kind = read_kind(filled(entries, "kind"), reading)
    with reading.noting_mistakes():
        stats = read_stats(entries, kind)
    with reading.noting_mistakes():
        general = read_general(entries)
    if not (name and faction and kind and stats) or general is None:
        return None
    cell = entries.get("cell", SheetCell("", entries["name"].place))
    places = {"cell": cell.place} | {heading: entry.place for heading, entry in entries.items()}
    return RosterRow(name, faction, kind, stats, cell.text.strip(DASHES), places, general)


def read_general(entries: Entries) -> str:
    """Empty for a unit that has none, which a sheet may say with a dash or a word."""
    entry = entries.get("general")
    if not entry or plain(entry.text.strip(DASHES)) in NO_GENERAL:
        return ""
    return read_name(entry.checked())


def read_kind(entry: SheetCell, reading: Reading) -> Kind | None:
    if kind := KINDS.read(entry.text):
        return kind
    cause = _("“%(text)s” is not a kind of unit.") % {"text": entry.quoted}
    question = Question(
        key=f"kind:{plain(entry.text)}",
        label=_("“%(text)s”") % {"text": entry.quoted},
        options={each.value: KINDS.word(each) for each in Kind},
        refusal=entry.place.about(cause),
        advice=_("Write one of: %(kinds)s.") % {"kinds": KINDS},
    )
    answer = reading.ask(question, entry.place)
    return Kind(answer) if answer else None


def read_stats(entries: Entries, kind: Kind | None) -> Stats | None:
    """While the kind is unknown, only what would be wrong for every kind is refused."""
    values, causes = [], []
    for stat in Stat:
        try:
            values.append(read_stat(entries, stat, kind))
        except Unreadable as refusal:
            causes.append(refusal.message)
    if causes:
        raise SheetMistakes(causes)
    return Stats(*values) if kind else None


def read_stat(entries: Entries, stat: Stat, kind: Kind | None) -> int:
    """A fort's attack, speed and recon may be left out."""
    lenient = kind or Kind.FORT
    if not entries[stat].text.strip(DASHES) and lenient.newly_raised.of(stat) == 0:
        return 0
    entry = filled(entries, stat)
    value = read_number(entry.text)
    if value is None:
        raise entry.place.refusal(
            _("“%(text)s” is not a whole number from %(least)s to %(most)s.")
            % {"text": entry.quoted, "least": lenient.least.of(stat), "most": MAX_STAT}
        )
    try:
        if kind:
            check_stats(kind, kind.newly_raised._replace(**{stat.value: value}))
    except RuleError as error:
        raise entry.place.refusal(explain(error)) from error
    return value


def filled(entries: Entries, heading: str) -> SheetCell:
    if not entries[heading].text:
        raise entries[heading].place.refusal(
            _("It is empty, and every unit needs something under “%(heading)s”.")
            % {"heading": HEADINGS.word(heading)}
        )
    return entries[heading].checked()


def not_a_unit(entries: Entries) -> str:
    empty = next(heading for heading in ("name", "faction") if not entries[heading].text)
    cause = _(
        "This row has nothing under “%(heading)s” or “%(kind)s”. If it is a totals row or a note, "
        "delete it, or give a range that leaves it out."
    )
    words = {"heading": HEADINGS.word(empty), "kind": HEADINGS.word("kind")}
    return entries[empty].place.about(cause % words)
