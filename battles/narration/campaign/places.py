"""What a place is worth, in words."""

from django.utils.translation import gettext as _

from battles.rules.campaign.places import Place


def worth_of(place: Place) -> str:
    """Nothing, for a place that is only a name."""
    if not place.income and not place.points:
        return ""
    figures = {"income": place.income, "points": place.points}
    return _("coins a day: %(income)s, points: %(points)s") % figures
