from typing import Any

from battles.formats.files import MEGABYTE
from battles.management.campaign_command import GameCommand, find_campaign
from battles.management.progress import counting_days
from battles.services.campaign.exports import export_campaign


class Command(GameCommand):
    help = "Print a whole campaign, with its history, as JSON"

    def handle(self, *, game: str, **options: Any) -> None:
        with counting_days(self.stderr) as progress:
            file = export_campaign(find_campaign(game), progress=progress)
        with file:
            while chunk := file.read(MEGABYTE // 16):
                self.stdout.write(chunk.decode("ascii"), ending="")
