"""The events of treaties, places, boons and hidden factions (§9–§13), in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.narration.campaign.terms import TREATIES
from battles.rules.campaign import events
from battles.rules.campaign.board import Board

Dealing = events.TreatyChanged | events.OffersEnded | events.FactionMet
Fortune = events.CellSpared | events.Disbanded | events.PlacePaid | events.BoonEnded


def dealing(event: Dealing, factions: Mapping[str, str]) -> str:
    other = factions[event.other]
    match event:
        case events.OffersEnded():
            text = _("After the battle, all offers between you are off (%(faction)s).")
        case events.FactionMet():
            text = _("A new force has shown itself: %(faction)s.")
        case events.TreatyChanged(before=before, after=after, wanted=wanted):
            if after > before:
                text = _("A treaty is made (%(faction)s): %(before)s → %(after)s.")
            elif wanted:
                text = _("You broke a treaty (%(faction)s): %(before)s → %(after)s.")
            else:
                text = _("The other side broke a treaty (%(faction)s): %(before)s → %(after)s.")
            return text % {"faction": other, "before": TREATIES[before], "after": TREATIES[after]}
    return text % {"faction": other}


def fortune(event: Fortune, board: Board, factions: Mapping[str, str]) -> str:
    match event:
        case events.CellSpared(cell=cell, owner=owner):
            text = _("Does not capture %(cell)s: you have a treaty with its owner (%(faction)s).")
            return text % {"cell": board.label(cell), "faction": factions[owner]}
        case events.Disbanded(cell=cell):
            return _("Disbands at %(cell)s, as ordered.") % {"cell": board.label(cell)}
        case events.BoonEnded(boon=boon):
            return _("A boon has run out: %(boon)s.") % {"boon": boon}
        case events.PlacePaid(cell=cell, place=place, coins=coins):
            return ngettext(
                "Income from %(cell)s (%(place)s): %(coins)s coin.",
                "Income from %(cell)s (%(place)s): %(coins)s coins.",
                coins,
            ) % {"cell": board.short_label(cell), "place": place, "coins": coins}
