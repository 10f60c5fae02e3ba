"""A map's own column letters and row numbers.

They are optional, but must be the game's: otherwise the GM's paper and the players' phones would
call one cell by two names.
"""

from collections.abc import Sequence
from itertools import takewhile

from django.utils.translation import gettext as _

from battles.formats.sheets.grid import Grid, Row, SheetCell
from battles.formats.sheets.ground import is_ground
from battles.formats.sheets.words import plain, read_number
from battles.rules.campaign.alphabet import Alphabet


def column_letters(row: Row) -> dict[int, SheetCell]:
    """By column, or none if the row is not letters. The corner before them may hold anything."""
    entries = list(row.entries.items())
    corner = entries[0][1].text
    if plain(corner) != "A" and not is_ground(corner):
        entries = entries[1:]
    labels = [plain(entry.text) for _column, entry in entries]
    short = all(label.isalpha() and len(label) <= 2 for label in labels)
    return dict(entries) if labels[:1] == ["A"] and short else {}


def alphabet_of(letters: Sequence[SheetCell]) -> Alphabet | None:
    """None if the letters do not tell, as a lone A does not."""
    if len(letters) < 2:
        return None

    def in_order(alphabet: Alphabet) -> int:
        def fits(column: int) -> bool:
            return alphabet.adopt_twins(letters[column].text.upper()) == alphabet.label(column)

        return len(list(takewhile(fits, range(len(letters)))))

    alphabet = max(Alphabet, key=in_order)
    if (column := in_order(alphabet)) < len(letters):
        raise letters[column].place.refusal(
            _("This column’s letter should be %(right)s, not “%(text)s”. They run %(letters)s.")
            % {
                "right": alphabet.label(column),
                "text": letters[column].quoted,
                "letters": alphabet.letters,
            }
        )
    return alphabet


def number_column(rows: Grid, *, coded: bool) -> int | None:
    """The column of row numbers, if most rows of the map begin with one.

    A map that is `coded` may be made of numbers, so there most must also be the right ones.
    """
    mapped = [row for row in rows if any(is_ground(each.text) for each in row.entries.values())]
    if coded or not mapped:
        coded, mapped = True, [row for row in rows if len(row.cells) > 1] or rows
    firsts = [next(iter(row.entries.items())) for row in mapped]
    numbered = [(at, n) for at, entry in firsts if (n := read_number(entry.text)) is not None]
    if coded:
        in_order = takewhile(lambda pair: pair[0] == pair[1][1], enumerate(numbered, start=1))
        numbered = [each for _right, each in in_order]
    return numbered[0][0] if len(numbered) > len(firsts) / 2 else None


def without_stray_labels(rows: Grid, numbers: int | None) -> Grid:
    """Drop the rows that have only a note among the row numbers. A numbered empty row stays."""
    if numbers is None:
        return rows
    kept, last = [], 0
    for row in rows:
        number = read_number(row.at(numbers).text)
        if row.entries.keys() != {numbers} or number == last + 1:
            kept.append(row)
            last = number or last
    return kept


def check_numbers(numbers: Sequence[SheetCell]) -> None:
    for right, entry in enumerate(numbers, start=1):
        if read_number(entry.text) != right:
            raise entry.place.refusal(
                _("This row’s number should be %(right)s. Is a row of the map missing or empty?")
                % {"right": right}
            )
