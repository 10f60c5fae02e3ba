"""What was learnt of an enemy in battle."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.foes import Foe, Foes
from battles.rules.campaign.state import Sighted


def figures_of(foe: Foe) -> str:
    return _("%(stats)s after the battle of day %(day)s") % {"stats": foe.stats, "day": foe.day}


def figures_at(cell: Cell, seen: Iterable[Sighted], foes: Foes) -> list[str]:
    fought = (foes[cell, each] for each in seen if (cell, each) in foes)
    return [f"{KINDS[foe.kind]} {figures_of(foe)}" for foe in fought]
