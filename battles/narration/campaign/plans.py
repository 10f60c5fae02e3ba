"""A faction's own orders and sightings, in the reader's language."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from battles.narration.campaign.partners import route_warnings, with_treaties
from battles.narration.campaign.terms import KINDS, MEANS, STATS, TERRAINS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.foresight import crowded_out, unaffordable, wasted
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
    elif enemy := next(filter(view.enemies_at, move.route[:speed]), None):
        text, stop = _("Attacks %(stop)s, if the enemy is still there."), enemy
    elif len(move.route) > speed:
        text = _("Heads for %(goal)s, and gets as far as %(stop)s today.")
    elif not unit.kind.stands_on(view.board.terrain(goal)):
        text = _("Attacks the coast at %(goal)s, if an enemy is there.")
    elif unit.kind is Kind.SHIP:
        text = _("Sails to %(goal)s.")
    else:
        text = _("Marches to %(goal)s.")
    return text % {"stop": view.gazetteer.label(stop), "goal": view.gazetteer.label(goal)}


def hold_ups(view: View, factions: Mapping[str, str]) -> dict[str, list[str]]:
    """Warnings by unit. Each is compared only with those that it may meet, as armies get large."""
    moves, passing = view.orders.moves, defaultdict(list)
    for unit in view.units.values():
        for cell in (unit.cell, *(moves[unit.id].route if unit.id in moves else ())):
            passing[cell].append(unit)
    text, warnings = _("Your own %(unit)s may be in the way at %(cell)s."), {}
    for key, move in moves.items():
        near = {friend.id: friend for cell in move.route for friend in passing[cell]}
        found = in_the_way(replace(view, units=near), view.units[key], move)
        warnings[key] = [
            text % {"unit": friend.name, "cell": view.gazetteer.label(cell)}
            for friend, cell in found
        ]
    for raising, unit in crowded_out(view).items():
        warnings.setdefault(unit.id, []).append(_no_room(view, raising, unit))
    for key, lines in route_warnings(view, factions).items():
        warnings[key] += lines
    for key in view.orders.disbanding:
        warnings.setdefault(key, []).append(_("It will be disbanded tonight."))
    return warnings


def purchase_warnings(view: View) -> dict[Purchase, str]:
    """For each purchase that the faction's own orders will spoil tonight, why."""
    too_dear = _("Upkeep is paid first, and will leave too few coins for this.")
    warnings = dict.fromkeys(unaffordable(view), too_dear)
    warnings |= dict.fromkeys(wasted(view), _("The unit will be disbanded before this is bought."))
    for raising in view.orders.raisings:
        if view.partners_at(raising.cell):
            text = _("A partner was last seen at %(cell)s. Nothing can be raised until it leaves.")
            warnings[raising] = text % {"cell": view.gazetteer.label(raising.cell)}
    for raising, unit in crowded_out(view).items():
        warnings[raising] = _no_room(view, raising, unit)
    return warnings


def _no_room(view: View, raising: Raise, unit: Unit) -> str:
    text = _("%(recruit)s cannot be raised if your own %(unit)s ends the day at %(cell)s.")
    return text % {
        "recruit": raising.name,
        "unit": unit.name,
        "cell": view.gazetteer.label(raising.cell),
    }


def purchase_line(view: View, purchase: Purchase) -> str:
    if isinstance(purchase, Raise):
        return _("Raise %(unit)s (%(kind)s) at %(cell)s") % {
            "unit": purchase.name,
            "kind": KINDS[purchase.kind],
            "cell": view.gazetteer.label(purchase.cell),
        }
    unit = view.units[purchase.unit].name
    return f"{unit}: {STATS[purchase.stat]} +{purchase.points} ({MEANS[purchase.means]})"


def purchase_status(view: View, purchase: Purchase) -> str:
    if isinstance(purchase, Raise) or purchase.means is Means.COINS:
        return _("Price: %(price)s, paid tonight.") % {"price": purchase.price(view.rules)}
    if purchase.approved is None:
        return _("Waits for the game master.")
    return _("Approved.") if purchase.approved else _("Declined.")


def sighting_line(view: View, cell: Cell, factions: Mapping[str, str]) -> str:
    """What the faction last saw in a cell."""
    seen = view.sightings[cell]
    ground = (
        _("%(cell)s: %(terrain)s, held by %(faction)s.")
        if seen.owner
        else _("%(cell)s: %(terrain)s, held by nobody.")
    )
    units = _("Seen there: %(units)s.") if seen.units else _("No enemy is there.")
    return f"{ground} {units}" % {
        "cell": view.gazetteer.label(cell),
        "terrain": TERRAINS[view.board.terrain(cell)],
        "faction": with_treaties(view, factions).get(seen.owner or ""),
        "units": units_seen(view, cell, factions),
    }


def units_seen(view: View, cell: Cell, factions: Mapping[str, str]) -> str:
    seen = view.sightings.get(cell)
    units, factions = (seen and seen.units) or (), with_treaties(view, factions)
    return ", ".join(f"{KINDS[kind]} ({factions[faction]})" for faction, kind in units)
