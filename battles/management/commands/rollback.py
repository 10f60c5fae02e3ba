from typing import Any

from django.utils.translation import gettext as _

from battles.management.campaign_command import GameCommand, find_campaign
from battles.services.campaign.days import roll_back


class Command(GameCommand):
    help = "Take a campaign's last resolved day back"

    def handle(self, *, game: str, **options: Any) -> None:
        campaign = find_campaign(game)
        day = roll_back(campaign=campaign, revision=campaign.revision)
        self.stdout.write(_("Day %(day)s is to be played again.") % {"day": day})
