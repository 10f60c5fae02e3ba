"""Generals and observers in exports and copies. Their links are never among what is kept."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from battles.formats.export.file import Count, Name
from battles.formats.export.require import distinct, require
from battles.models import Campaign, General
from battles.models.general import MAX_GENERALS
from battles.services.campaign.storage.state import StoredWorld


class GeneralPart(Struct, omit_defaults=True):
    faction: str
    number: Count
    name: Name
    observer: bool = False


def generals_of(campaign: Campaign) -> list[GeneralPart]:
    rows = General.objects.filter(faction__campaign=campaign).order_by("faction", "number")
    fields = rows.values_list("faction__mark", "number", "name", "observer")
    return [GeneralPart(*each) for each in fields]


def add_generals(world: StoredWorld, parts: Iterable[GeneralPart]) -> None:
    """Each gets a new link. A number above its faction's count would be given again."""
    parts, factions = list(parts), world.factions
    counts = Counter(part.faction for part in parts)
    require(counts.keys() <= factions.keys(), "generals.faction")
    require(all(count <= MAX_GENERALS for count in counts.values()), "generals")
    require(distinct((part.faction, part.name) for part in parts), "generals.name")
    require(distinct((part.faction, part.number) for part in parts), "generals.number")
    require(all(part.number <= factions[part.faction].serial for part in parts), "generals.number")
    General.objects.bulk_create(
        General(
            faction=factions[part.faction],
            number=part.number,
            name=part.name,
            observer=part.observer,
        )
        for part in parts
    )
