from typing import Any

from battles.management.campaign_command import GameCommand, find_campaign
from battles.services.campaign.exports import export_campaign


class Command(GameCommand):
    help = "Print a whole campaign, with its history, as JSON"

    def handle(self, *, game: str, **options: Any) -> None:
        self.stdout.write(export_campaign(find_campaign(game)).decode())
