"""The lines of a treasury's statement, in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from battles.narration.campaign.terms import STATS
from battles.rules.campaign.events import Improved, IncomePaid, PlacePaid, Raised, UpkeepPaid
from battles.rules.campaign.ledger import Entry, Transfer


def entry_line(entry: Entry, factions: Mapping[str, str]) -> str:
    match entry:
        case Transfer(coins, None):
            return _("From the game master") if coins > 0 else _("Taken by the game master")
        case Transfer(coins, other):
            text = _("Gift from %(faction)s") if coins > 0 else _("Gift to %(faction)s")
            return text % {"faction": factions.get(other or "", "?")}
        case UpkeepPaid():
            return _("Upkeep")
        case IncomePaid():
            return _("Income")
        case PlacePaid():
            return _("Income from %(place)s") % {"place": entry.place}
        case Improved():
            return f"{entry.unit.name}: {STATS[entry.stat]} +{entry.points}"
        case Raised():
            return _("New unit: %(unit)s") % {"unit": entry.unit.name}
