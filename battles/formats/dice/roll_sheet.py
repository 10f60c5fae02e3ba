"""A dice table's rolls as a spreadsheet, one a row."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from battles.formats.spreadsheet_out import write_csv
from battles.narration.dice import log as dice_log
from battles.rules.dice.battle import replay
from battles.rules.dice.log import Fight, options_of


def write_rolls(fights: Iterable[tuple[Fight, bool]]) -> bytes:
    """Each fight comes with whether it was voided."""
    heading = [
        *(_("Roll number"), _("Time (UTC)"), _("Blitz"), _("Voided")),
        *(_("Attacker"), _("Defender"), _("Origin"), _("Target")),
        *(_("Attacking armies"), _("Defending armies"), _("Attack dice"), _("Defence dice")),
        *(_("Attackers lost"), _("Defenders lost"), _("Attackers left"), _("Defenders left")),
        _("Options"),
    ]
    return write_csv([heading, *(row for fight in fights for row in _rows(*fight))])


def _rows(fight: Fight, voided: bool) -> Iterator[list[object]]:
    names, options = fight["names"], ", ".join(dice_log.edition(options_of(fight)))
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
