"""What was learnt of an enemy in battle."""

from django.utils.translation import gettext as _

from battles.rules.campaign.foes import Foe


def figures_of(foe: Foe) -> str:
    return _("%(stats)s after the battle of day %(day)s") % {"stats": foe.stats, "day": foe.day}
