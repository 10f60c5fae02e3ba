"""A dice table's rolls as a spreadsheet, one a row."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import islice

from django.utils.translation import gettext as _

from battles.formats.spreadsheet_out import write_csv
from battles.narration.dice.editions import differences
from battles.rules.dice.battle import replay
from battles.rules.dice.log import Fight, options_of

ROWS_AT_ONCE = 1000


def roll_rows(fights: Iterable[tuple[Fight, bool]]) -> Iterator[list[object]]:
    """The headings, then a row for each roll. Each fight comes with whether it was voided."""
    yield [
        *(_("Roll number"), _("Time (UTC)"), _("Blitz"), _("Voided")),
        *(_("Attacker"), _("Defender"), _("Origin"), _("Target")),
        *(_("Attacking armies"), _("Defending armies"), _("Attack dice"), _("Defence dice")),
        *(_("Attackers lost"), _("Defenders lost"), _("Attackers left"), _("Defenders left")),
        _("Options"),
    ]
    for fight, voided in fights:
        yield from _rows(fight, voided)


def csv_pieces(rows: Iterator[list[object]]) -> Iterator[bytes]:
    """A CSV file in pieces, so that a long log is never held whole."""
    yield BOM_UTF8
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        yield write_csv(batch).removeprefix(BOM_UTF8)


def _rows(fight: Fight, voided: bool) -> Iterator[list[object]]:
    names, options = fight["names"], ", ".join(differences(options_of(fight)))
    time = fight["at"].replace("T", " ").removesuffix("Z")
    for before, roll, after in replay(fight):
        yield [
            *(roll["n"], time, int(fight["kind"] == "blitz"), int(voided)),
            *(names["attacker"], names["defender"], names["origin"], names["target"]),
            *(before.attackers, before.defenders, _faces(roll["attack"]), _faces(roll["defence"])),
            *(before.attackers - after.attackers, before.defenders - after.defenders),
            *(after.attackers, after.defenders, options),
        ]


def _faces(dice: list[int]) -> str:
    """Such as `[6 4 1]`: without the brackets a spreadsheet may read a date."""
    return f"[{' '.join(map(str, sorted(dice, reverse=True)))}]"
