"""A faction's own orders and sightings, in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from battles.narration.terms import KINDS, MEANS, STATS, TERRAINS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.orders import Means, Purchase, Raise, Retreat
from battles.rules.campaign.routes import in_the_way, morning_speed
from battles.rules.campaign.units import Kind, Unit


def plan_of(view: View, unit: Unit) -> str:
    move = view.orders.moves.get(unit.id)
    if not move:
        return _("Holds its cell.")
    speed = morning_speed(view, unit, move)
    stop, goal = move.route[:speed][-1], move.route[-1]
    if move.retreat is Retreat.WITH_WOUNDED:
        text = _("Retreats to %(stop)s, with its wounded.")
    elif move.retreat:
        text = _("Retreats to %(stop)s, without yesterday’s wounded.")
    elif len(move.route) > speed:
        text = _("Heads for %(goal)s, and gets as far as %(stop)s today.")
    elif not unit.kind.stands_on(view.board.terrain(goal)):
        text = _("Attacks the coast at %(goal)s, if an enemy is there.")
    elif unit.kind is Kind.SHIP:
        text = _("Sails to %(goal)s.")
    else:
        text = _("Marches to %(goal)s.")
    return text % {"stop": view.board.name(stop), "goal": view.board.name(goal)}


def hold_ups(view: View, unit: Unit) -> list[str]:
    move = view.orders.moves.get(unit.id)
    text = _("Your own %(unit)s may be in the way at %(cell)s.")
    return [
        text % {"unit": friend.name, "cell": view.board.name(cell)}
        for friend, cell in (in_the_way(view, unit, move) if move else [])
    ]


def purchase_line(view: View, purchase: Purchase) -> str:
    if isinstance(purchase, Raise):
        return _("Raise %(unit)s (%(kind)s) at %(cell)s") % {
            "unit": purchase.name,
            "kind": KINDS[purchase.kind],
            "cell": view.board.name(purchase.cell),
        }
    unit = view.units[purchase.unit].name
    return f"{unit}: {STATS[purchase.stat]} +{purchase.points} ({MEANS[purchase.means]})"


def purchase_status(view: View, purchase: Purchase) -> str:
    if isinstance(purchase, Raise) or purchase.means is Means.COINS:
        return _("Price: %(price)s, paid tonight.") % {"price": purchase.price(view.rules)}
    if purchase.approved is None:
        return _("Waits for the game master.")
    return _("Approved.") if purchase.approved else _("Declined.")


def sighting_lines(view: View, cell: Cell, factions: Mapping[str, str]) -> list[str]:
    """What the faction last saw in a cell."""
    seen = view.sightings[cell]
    text = (
        _("%(cell)s: %(terrain)s, held by %(faction)s.")
        if seen.owner
        else _("%(cell)s: %(terrain)s, held by nobody.")
    )
    ground = text % {
        "cell": view.board.name(cell),
        "terrain": TERRAINS[view.board.terrain(cell)],
        "faction": factions.get(seen.owner or ""),
    }
    units = [
        _("Seen there: %(kind)s (%(faction)s).") % {"kind": KINDS[kind], "faction": factions[owner]}
        for owner, kind in seen.units or ()
    ]
    return [ground, *(units or [_("No enemy is there.")])]
