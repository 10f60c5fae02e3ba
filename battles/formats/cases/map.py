"""The map of a case file, and the names that the rest of the file refers to."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.cases.typed_toml import TomlValue, folded, shortened
from battles.formats.export.records import NOBODY
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import TERRAIN_BY_MARK, Board, Cell
from battles.rules.campaign.checks import check_ownable
from battles.rules.campaign.limits import MAX_FACTIONS, MAX_SIDE, MAX_STAT
from battles.rules.campaign.units import Stats
from battles.rules.lengths import MAX_NAME_LENGTH

MAX_KEY = 20
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


@dataclass(frozen=True)
class Legend:
    """Reads the entries that name a cell or a faction."""

    board: Board
    factions: tuple[str, ...]
    _cells: dict[str, Cell] = field(default_factory=dict)  # by name; routes repeat cells

    def faction(self, entry: TomlValue) -> str:
        return entry.one_of(self.factions)

    def cell(self, entry: TomlValue) -> Cell:
        name = entry.text()
        if name not in self._cells:
            with entry.by_the_rules():
                self._cells[name] = self.board.read(name)
        return self._cells[name]

    def cells(self, entry: TomlValue, most: int) -> tuple[Cell, ...]:
        return tuple(map(self.cell, entry.otherwise([]).items(most)))

    def owners(self, entry: TomlValue) -> dict[Cell, str]:
        rows = [row.split() for row in lines_of(entry)]
        if len(rows) != self.board.height:
            raise Unreadable(
                _("%(place)s: the number of rows is %(count)s, but the terrain has %(height)s.")
                % {"place": entry.place, "count": len(rows), "height": self.board.height}
            )
        check_widths(entry, rows, self.board.width)
        owners = {}
        for cell in self.board:
            if (mark := rows[cell.row][cell.column]) != NOBODY:
                owner = TomlValue(mark, f"{entry.place}, {self.board.name(cell)}")
                owners[cell] = self.faction(owner)
                with owner.by_the_rules():
                    check_ownable(self.board, cell)
        return owners


def read_board(terrain: TomlValue, alphabet: TomlValue) -> Board:
    letters = alphabet.otherwise(Alphabet.LATIN).one_of(Alphabet)
    rows = ["".join(row.split()) for row in lines_of(terrain)]
    width = max(map(len, rows), default=0)
    if not rows or max(width, len(rows)) > MAX_SIDE:
        raise Unreadable(
            _("%(place)s: the map is %(size)s, and must be from 1 × 1 to %(most)s × %(most)s.")
            % {"place": terrain.place, "size": f"{width} × {len(rows)}", "most": MAX_SIDE}
        )
    marks = [[Alphabet.LATIN.adopt_twins(mark.upper()) for mark in row] for row in rows]
    for number, row in enumerate(marks, start=1):
        for column, mark in enumerate(row):
            if mark not in TERRAIN_BY_MARK:
                place = f"{terrain.place}, {letters.label(column)}{number}"
                cause = _(
                    "The marks are . for land, T for forest, ~ for water and ^ for mountains."
                )
                raise TomlValue(rows[number - 1][column], place).wrong(cause)
    check_widths(terrain, marks, len(marks[0]))
    return Board(tuple(tuple(TERRAIN_BY_MARK[mark] for mark in row) for row in marks), letters)


def lines_of(entry: TomlValue) -> list[str]:
    """A map is one text of several lines, or a list of rows."""
    if isinstance(entry.value, list):
        lines = [row.text() for row in entry.items(MAX_SIDE)]
    else:
        lines = entry.text().splitlines()
    return [line for line in lines if line.strip()]


def check_widths(entry: TomlValue, rows: Sequence[list[str]], width: int) -> None:
    for number, row in enumerate(rows, start=1):
        if len(row) != width:
            raise Unreadable(
                _("%(place)s, row %(row)s (%(text)s): its width is %(count)s, not %(width)s.")
                % {
                    "place": entry.place,
                    "row": number,
                    "text": shortened(" ".join(row)),
                    "count": len(row),
                    "width": width,
                }
            )


def read_factions(entry: TomlValue) -> tuple[str, ...]:
    keys: dict[str, str] = {}
    for item in entry.items(MAX_FACTIONS):
        key = item.text()
        if not re.fullmatch(rf"[\w-]{{1,{MAX_KEY}}}", key):
            cause = _("A faction’s key is one word of up to %(most)s letters or digits.")
            raise item.wrong(cause % {"most": MAX_KEY})
        if folded(key) in keys:
            raise item.wrong(_("This is given twice."))
        keys[folded(key)] = key
    if not keys:
        raise entry.wrong(_("A campaign needs at least one faction."))
    return tuple(keys.values())


def read_name(entry: TomlValue) -> str:
    name = entry.text()
    if not 0 < len(name) <= MAX_NAME_LENGTH or CONTROL.search(name):
        cause = _("A name is one line of 1 to %(most)s characters.")
        raise entry.wrong(cause % {"most": MAX_NAME_LENGTH})
    return name


def respelling(names: Iterable[str]) -> Callable[[TomlValue], str]:
    """Reads one of `names` in any letter case. An unknown one is kept as typed."""
    exact = dict.fromkeys(names)
    known = {folded(name): name for name in exact}
    return lambda entry: text if (text := entry.text()) in exact else known.get(folded(text), text)


def read_stats(entry: TomlValue, least: int = -MAX_STAT, most: int = MAX_STAT) -> Stats:
    if not isinstance(entry.value, list) or len(entry.value) != len(Stats._fields):
        raise entry.wrong(_("This should be four numbers: [attack, defence, speed, recon]."))
    stats = zip(Stats._fields, entry.value, strict=True)
    return Stats(*(entry.child(stat, value).number(least, most) for stat, value in stats))
