"""A correction by the GM, in the reader's language. It suits the unit's owner and the GM alike."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battles.narration.campaign.terms import KINDS, STATS, TERRAINS
from battles.rules.campaign.board import Board
from battles.rules.campaign.corrections import Cause, Correction, Dropped, DroppedOrder, Particulars
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.units import Stat

ORDERS = {
    Dropped.ROUTE: gettext_lazy("%(unit)s: the route to %(goal)s was dropped, as %(cause)s."),
    Dropped.IMPROVEMENT: gettext_lazy(
        "%(unit)s: the improvement of %(stat)s was dropped, as %(cause)s."
    ),
    Dropped.RAISING: gettext_lazy("%(unit)s will not be raised at %(goal)s, as %(cause)s."),
}
CAUSES = {
    Cause.REMOVED: gettext_lazy("the unit was removed"),
    Cause.MOVED: gettext_lazy("the unit was moved"),
    Cause.KIND: gettext_lazy("a unit of its new kind cannot go that way"),
    Cause.TERRAIN: gettext_lazy("%(cell)s is now %(terrain)s"),
}


def correction_lines(correction: Correction, board: Board) -> list[str]:
    return [*_edits(correction.before, correction.after, board), *dropped_lines(correction, board)]


def dropped_lines(correction: Correction, board: Board) -> list[str]:
    return [_dropped(correction.unit, each, board) for each in correction.dropped]


def _label(board: Board, name: str) -> str:
    """A correction keeps a cell's name, and the map may have been set up anew since."""
    try:
        return board.label(board.read(name))
    except RuleError:
        return name


def _edits(before: Particulars | None, after: Particulars | None, board: Board) -> Iterator[str]:
    if before and after:
        yield from _changes(before, after, board)
    elif after:
        yield _("%(unit)s (%(kind)s, %(stats)s) was added at %(cell)s.") % {
            "unit": after.name,
            "kind": KINDS[after.kind],
            "stats": after.stats,
            "cell": _label(board, after.cell),
        }
    elif before:
        text = _("%(unit)s was removed from %(cell)s.")
        yield text % {"unit": before.name, "cell": _label(board, before.cell)}


def _changes(before: Particulars, after: Particulars, board: Board) -> Iterator[str]:
    changed = _("%(unit)s: %(what)s changed from %(old)s to %(new)s.")
    cells = _label(board, before.cell), _label(board, after.cell)
    for text, what, old, new in [
        (_("%(old)s is now called %(new)s."), "", before.name, after.name),
        (_("%(unit)s was moved from %(old)s to %(new)s."), "", *cells),
        (changed, _("kind"), KINDS[before.kind], KINDS[after.kind]),
        *((changed, STATS[stat], before.stats.of(stat), after.stats.of(stat)) for stat in Stat),
        (changed, _("wounded"), before.wounded, after.wounded),
    ]:
        if old != new:
            yield text % {"unit": after.name, "what": what, "old": old, "new": new}


def _dropped(unit: str, dropped: DroppedOrder, board: Board) -> str:
    cell, terrain = dropped.obstacle or ("", "")
    return ORDERS[dropped.order] % {
        "unit": unit,
        "goal": _label(board, dropped.goal),
        "stat": STATS.get(dropped.stat or ""),
        "cause": CAUSES[dropped.cause]
        % {"cell": _label(board, cell), "terrain": TERRAINS.get(terrain)},
    }
