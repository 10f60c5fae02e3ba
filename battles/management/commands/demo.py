from typing import Any

from battles.management.campaign_command import FoundingCommand
from battles.services.campaign.demo import found_demo


class Command(FoundingCommand):
    help = "Make a ready campaign to try, and print its links"

    def handle(self, *, as_json: bool, **options: Any) -> None:
        self.announce(found_demo(), as_json=as_json)
