"""What the event stream of a faction's page follows. It ends when its link is replaced."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.models import Faction, General


class FactionFeed(NamedTuple):
    game: int
    secret: str

    @staticmethod
    def revisions(feeds: Sequence["FactionFeed"]) -> list[int | None]:
        factions = Faction.objects.filter(campaign__in={feed.game for feed in feeds})
        by_link = dict(factions.order_by().values_list("secret", "revision"))
        return [by_link.get(feed.secret) for feed in feeds]


class GeneralFeed(NamedTuple):
    game: int
    secret: str

    @staticmethod
    def revisions(feeds: Sequence["GeneralFeed"]) -> list[int | None]:
        generals = General.objects.filter(faction__campaign__in={feed.game for feed in feeds})
        by_link = dict(generals.order_by().values_list("secret", "faction__revision"))
        return [by_link.get(feed.secret) for feed in feeds]
