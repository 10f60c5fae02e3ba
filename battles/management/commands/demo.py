from typing import Any

from django.utils.translation import gettext as _

from battles.management.campaign_command import FoundingCommand
from battles.services.campaign.demo import PLAYER, found_demo
from battles.services.campaign.links import link


class Command(FoundingCommand):
    help = "Make a ten-day campaign to play against the computer, and print its links"

    def handle(self, *, as_json: bool, **options: Any) -> None:
        campaign = found_demo()
        self.announce(campaign, as_json=as_json)
        if not as_json:
            player = campaign.factions.get(mark=PLAYER)
            advice = _(
                "You play %(faction)s, and the computer plays the rest. Start the server with "
                "“riskweb serve”, and open this link after the address that it prints:"
            )
            self.stdout.write(f"\n{advice % {'faction': player.name}}\n  {link(player)}")
