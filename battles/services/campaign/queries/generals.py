"""A faction's generals and observers, as plain data for the page that manages them."""

from typing import NamedTuple

from battles.models import Faction
from battles.services.campaign.codes import code
from battles.services.campaign.links import link
from battles.services.transactions import reading


class Posting(NamedTuple):
    """A unit, and whom it is under."""

    unit: str
    name: str
    general: str  # their key; empty if it has none
    general_name: str


class Officer(NamedTuple):
    """It holds a link, so it is for the faction's own link and the GM only."""

    key: str
    name: str
    observer: bool
    link: str
    code: str
    units: list[str]  # their names


class Staff(NamedTuple):
    officers: list[Officer]
    postings: list[Posting]

    @property
    def without_general(self) -> list[str]:
        return [each.name for each in self.postings if not each.general]


def staff_of(faction: Faction) -> Staff:
    with reading():
        generals = list(faction.generals.all())
        units = list(faction.units.values_list("key", "name", "general"))
    who: dict[int | None, tuple[str, str]] = {g.number: (g.key, g.name) for g in generals}
    postings = [Posting(key, name, *who.get(number, ("", ""))) for key, name, number in units]
    officers = [
        Officer(
            key=each.key,
            name=each.name,
            observer=each.observer,
            link=link(each),
            code=code(each),
            units=[posting.name for posting in postings if posting.general == each.key],
        )
        for each in generals
    ]
    return Staff(officers, postings)
