"""Stances, and what choosing one would do, in the reader's language."""

from django.utils.translation import gettext as _

from battles.rules.campaign.state import Treaty


def choice_label(choice: Treaty, treaty: Treaty, own: Treaty, offered: Treaty | None) -> str:
    """For the button that changes the `own` stance to `choice`."""
    if choice is treaty:
        return _("Withdraw the offer") if own > treaty else _("Keep the treaty")
    if choice < treaty:
        return _("Declare war") if choice is Treaty.WAR else _("Leave the alliance")
    if offered and choice <= offered:
        return _("Accept peace") if choice is Treaty.PEACE else _("Accept the alliance")
    return _("Offer peace") if choice is Treaty.PEACE else _("Offer an alliance")


def outlook(treaty: Treaty, own: Treaty, offered: Treaty | None, *, treachery: bool) -> list[str]:
    """What a faction can tell of a treaty's future."""
    lines = []
    if offered and own > treaty:
        lines.append(_agreed(min(own, offered)))
    if offered and offered > own:
        peace = offered is Treaty.PEACE
        lines.append(_("They offer you peace.") if peace else _("They offer you an alliance."))
    if own > (offered or treaty):
        peace = own is Treaty.PEACE
        lines.append(_("You have offered peace.") if peace else _("You have offered an alliance."))
    if own < treaty:
        war = own is Treaty.WAR
        lines.append(_("You are declaring war.") if war else _("You are leaving the alliance."))
        lines.append(when_it_falls(treachery=treachery))
    return lines


def when_it_falls(*, treachery: bool) -> str:
    if treachery:
        return _("The treaty ends today, before anyone moves. They get no warning.")
    return _("The treaty holds through today’s moves, and ends tonight. They are told only then.")


def stance_line(treaty: Treaty, stance: Treaty, other: str) -> str:
    """For the GM, among a faction's orders."""
    if stance is Treaty.WAR:
        text = _("In secret, declares war on %(faction)s.")
    elif stance < treaty:
        text = _("In secret, leaves the alliance with %(faction)s.")
    elif stance is Treaty.PEACE:
        text = _("Offers peace to %(faction)s.")
    else:
        text = _("Offers an alliance to %(faction)s.")
    return text % {"faction": other}


def _agreed(treaty: Treaty) -> str:
    if treaty is Treaty.PEACE:
        return _("Agreed: peace begins when this day is resolved, before anyone moves.")
    return _("Agreed: the alliance begins when this day is resolved, before anyone moves.")
