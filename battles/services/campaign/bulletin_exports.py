"""The public screen's news in an export. Its link is left out."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta, Struct

from battles.formats.export.file import Count
from battles.formats.export.require import distinct, require
from battles.models import Bulletin, Campaign
from battles.models.public_screen import MAX_BULLETIN_LENGTH
from battles.services.campaign.public_screen import MOST_BULLETINS
from battles.services.campaign.storage.state import StoredWorld


class BulletinPart(Struct, omit_defaults=True):
    day: Count
    text: Annotated[str, Meta(min_length=1, max_length=MAX_BULLETIN_LENGTH)]
    battle: Count | None = None


def bulletins_of(campaign: Campaign) -> Iterator[BulletinPart]:
    for each in campaign.bulletins.filter(is_up=True):
        yield BulletinPart(each.day, each.text, each.battle)


def add_bulletins(world: StoredWorld, parts: Iterable[BulletinPart]) -> None:
    parts = list(parts)
    rumours = [(each.day, each.battle) for each in parts if each.battle is not None]
    require(len(parts) <= MOST_BULLETINS and distinct(rumours), "news")
    Bulletin.objects.bulk_create(
        Bulletin(campaign=world.campaign, day=each.day, text=each.text, battle=each.battle)
        for each in parts
    )
