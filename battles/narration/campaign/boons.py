"""A unit's boons in words, for its owner and the GM."""

from django.utils.translation import gettext as _

from battles.narration.campaign.battle import signed
from battles.narration.campaign.terms import STATS
from battles.rules.campaign.units import Boon


def boon_line(boon: Boon) -> str:
    changed = zip(STATS.values(), signed(boon.stats), strict=True)
    changes = ", ".join(f"{stat} {points}" for stat, points in changed if points != "0")
    facts = {"name": boon.name, "changes": changes, "day": boon.until}
    return _("%(name)s: %(changes)s, to the end of day %(day)s.") % facts
