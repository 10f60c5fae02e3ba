"""What the commands that make or play a campaign share."""

import json
from argparse import ArgumentParser

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.management.base import RiskwebCommand
from battles.models import Campaign
from battles.services.campaign.links import link, links
from battles.services.campaign.public_screen import path_of, switch_on


def find_campaign(key: str) -> Campaign:
    """For the command line, where a key is typed."""
    campaign = Campaign.objects.filter(key=key.strip().lower()).first() if key.isascii() else None
    if not campaign:
        raise Refusal(_("There is no campaign with the key %(key)s.") % {"key": ascii(key[:64])})
    return campaign


class FoundingCommand(RiskwebCommand):
    """A command that makes a campaign, and prints its key and its links."""

    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON only")

    def announce(self, campaign: Campaign, *, as_json: bool) -> None:
        screen = path_of(switch_on(campaign=campaign))
        if as_json:
            said = {"game": campaign.key, "links": links(campaign), "screen": screen}
            self.stdout.write(json.dumps(said))
            return
        self.stdout.write(f"{campaign.name}\n{_('Key')}: {campaign.key}\n")
        self.stdout.write(_("Each faction’s secret link, to follow the server’s address:"))
        for faction in campaign.factions.all():
            self.stdout.write(f"  {faction.name}: {link(faction)}")
        self.stdout.write(f"{_('Public screen')}: {screen}")


class GameCommand(RiskwebCommand):
    """A command whose first argument is a campaign's key."""

    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help="the campaign's key")
