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
    for letters in [entries] if is_ground(entries[0][1].text) else [entries, entries[1:]]:
        texts = [entry.text for _column, entry in letters]
        short = all(label.isalpha() and len(label) <= 2 for label in map(plain, texts))
        if texts and short and (plain(texts[0]) == "A" or _run_from_elsewhere(texts)):
            return dict(letters)
    return {}


def _run_from_elsewhere(texts: Sequence[str]) -> bool:
    """Letters in order, though not from A. Two are enough only from B: a map may be in codes."""
    if len(set(texts)) < len(texts):
        return False
    for alphabet in Alphabet:
        start = alphabet.adopt_twins("".join(texts[:3]).upper())
        if start in alphabet.letters if len(texts) > 2 else start == alphabet.letters[1:3]:
            return True
    return False


def alphabet_of(letters: Sequence[SheetCell], columns: Sequence[int]) -> Alphabet | None:
    """None if the letters do not tell, as a lone A does not. `columns` are the map's."""
    labels = _by_map_column(letters, columns)

    def first_wrong(alphabet: Alphabet) -> int:
        wrong = (
            column
            for column, letter in labels.items()
            if alphabet.adopt_twins(letter.text.upper()) != alphabet.label(column)
        )
        return next(wrong, len(columns))

    def own_letters(alphabet: Alphabet) -> int:
        return sum(letter.text.upper() in alphabet.letters for letter in letters)

    if set(labels) <= {0}:
        return None
    alphabet = max(Alphabet, key=lambda each: (first_wrong(each), own_letters(each)))
    if letter := labels.get(column := first_wrong(alphabet)):
        raise letter.place.refusal(
            _("This column’s letter should be %(right)s, not “%(text)s”. They run %(letters)s.")
            % {"right": alphabet.label(column), "text": letter.quoted, "letters": alphabet.letters}
        )
    return alphabet


def _by_map_column(letters: Sequence[SheetCell], columns: Sequence[int]) -> dict[int, SheetCell]:
    """A letter names the column under it, unless its row was typed with no corner before it."""
    if letters and letters[0].place.column not in columns and len(letters) <= len(columns):
        return dict(enumerate(letters))
    across = {column: at for at, column in enumerate(columns)}
    return {across[each.place.column]: each for each in letters if each.place.column in across}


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
