"""A battle as gossip: who fought and roughly where, but no cell, unit or figure."""

from django.utils.translation import gettext as _

from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.places import Gazetteer

NEAR = 2  # cells from a place


def rumour_of(cell: Cell, gazetteer: Gazetteer, attacker: str | None, defender: str | None) -> str:
    """A side has no name if its faction is hidden."""
    if attacker and defender:
        who = _("%(attacker)s against %(defender)s.") % {"attacker": attacker, "defender": defender}
    elif known := attacker or defender:
        who = _("%(faction)s against an unknown foe.") % {"faction": known}
    else:
        who = _("Nobody knows who fought.")
    return f"{_where(cell, gazetteer)} {who}"


def _where(cell: Cell, gazetteer: Gazetteer) -> str:
    def distance(other: Cell) -> int:
        return max(abs(other.column - cell.column), abs(other.row - cell.row))

    nearest = min(gazetteer.places, key=distance, default=None)
    if nearest and distance(nearest) <= NEAR:
        return _("Word of a battle near %(place)s.") % {"place": gazetteer.places[nearest].name}
    return _("Word of a battle %(somewhere)s.") % {"somewhere": _region(cell, gazetteer)}


def _region(cell: Cell, board: Board) -> str:
    regions = [
        [_("in the north-west"), _("in the north"), _("in the north-east")],
        [_("in the west"), _("in the heartland"), _("in the east")],
        [_("in the south-west"), _("in the south"), _("in the south-east")],
    ]
    return regions[3 * cell.row // board.height][3 * cell.column // board.width]
