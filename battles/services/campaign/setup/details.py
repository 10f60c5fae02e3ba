"""A campaign's name, its map's size and letters, and its game masters."""

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign
from battles.rules.campaign.alphabet import Alphabet
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name
from battles.services.campaign.setup.maps import Redrawn, resize


def change_details(
    *,
    campaign: Campaign,
    name: str,
    width: int | None = None,
    height: int | None = None,
    alphabet: Alphabet | None = None,
    by: str,
) -> Redrawn:
    """Rename the campaign. Before day 1, also set its map's size and letters, if all are given."""
    name = checked_name(name)
    with changing(campaign) as campaign:
        if name != campaign.name:
            log(campaign, Action.DETAILS, by=by, changes={"name": (campaign.name, name)})
            campaign.name = name
            campaign.save(update_fields=["name"])
        if width and height and alphabet:
            return resize(campaign=campaign, width=width, height=height, alphabet=alphabet, by=by)
        return Redrawn([], None)


def add_master(*, campaign: Campaign, username: str, by: str) -> None:
    """By the exact name: a GM is shown no list of the server's accounts."""
    with changing(campaign) as campaign:
        gms = User.objects.filter(is_staff=True, is_active=True)
        if not (gm := gms.filter(username=username).first()):
            message = _("No game master has the user name “%(name)s”. Capital letters count.")
            raise Refusal(message % {"name": username}, field="username")
        if not campaign.masters.contains(gm):
            campaign.masters.add(gm)
            log(campaign, Action.DETAILS, by=by, changes={"master": (None, username)})


def remove_master(*, campaign: Campaign, username: str, by: str) -> None:
    with changing(campaign) as campaign:
        if gm := campaign.masters.filter(username=username).first():
            if campaign.masters.count() == 1:
                raise Refusal(_("A campaign needs at least one game master."))
            campaign.masters.remove(gm)
            log(campaign, Action.DETAILS, by=by, changes={"master": (username, None)})
