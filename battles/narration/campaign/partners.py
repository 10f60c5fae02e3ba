"""Telling allies and partners from enemies, in the reader's language."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.rules.campaign.foresight import partners_today
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.routes import partners_in_the_way
from battles.rules.campaign.state import Treaty


def with_treaties(view: View, factions: Mapping[str, str]) -> Mapping[str, str]:
    """The factions' names, with a word after each partner's."""
    partners = view.treaties.get(view.faction, {})
    return {**factions, **{mark: f"{factions[mark]} · {_word(t)}" for mark, t in partners.items()}}


def route_warnings(view: View, factions: Mapping[str, str]) -> dict[str, list[str]]:
    """By unit: where a treaty will stop a march, or keep it from taking its last cell."""
    if not (partners := partners_today(view)):
        return {}
    today, warnings = replace(view, treaties={view.faction: partners}), {}
    waits = _("Your partner, %(faction)s, was last seen at %(cell)s. Expect to wait, not fight.")
    spared = _("%(cell)s belongs to your partner, %(faction)s, so it cannot be captured.")
    for key, move in view.orders.moves.items():
        unit, goal = view.units[key], move.route[-1]
        found = [(waits, *met) for met in partners_in_the_way(today, unit, move)[:1]]
        takes = not move.retreat and unit.kind.stands_on(view.board.terrain(goal))
        if takes and not found and view.owners.get(goal) in partners:
            found = [(spared, view.owners[goal], goal)]
        warnings[key] = [
            text % {"faction": factions[mark], "cell": view.gazetteer.label(cell)}
            for text, mark, cell in found
        ]
    return warnings


def _word(treaty: Treaty) -> str:
    if treaty is Treaty.ALLIANCE:
        return pgettext("a faction", "ally")
    return pgettext("a faction", "at peace")
