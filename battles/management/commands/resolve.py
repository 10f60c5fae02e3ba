import json
from argparse import ArgumentParser
from typing import Any

from battles.formats.day_text import account_of
from battles.formats.results import result_of
from battles.management.campaign_command import GameCommand, find_campaign
from battles.services.campaign.days import resolve_day


class Command(GameCommand):
    help = "Resolve a campaign's current day"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON only")

    def handle(self, *, game: str, as_json: bool, **options: Any) -> None:
        campaign = find_campaign(game)
        day = resolve_day(campaign=campaign, revision=campaign.revision)
        if as_json:
            self.stdout.write(json.dumps(result_of(day.dawn, day.dusk)))
        else:
            names = dict(campaign.factions.values_list("mark", "name"))
            self.stdout.write(account_of(day.dawn, day.dusk, names))
