"""The true map at dawn and at dusk, and its factions' banners."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.safestring import SafeString

from battles.drawing.map.looks import monograms
from battles.drawing.map.picture import draw_map, swatch
from battles.models import Faction
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State
from battles.services.campaign.days import PlayedDay
from battles.services.campaign.storage.state import StoredWorld


class FactionSwatch(NamedTuple):
    faction: Faction
    swatch: SafeString


def banners(factions: Mapping[str, Faction]) -> list[FactionSwatch]:
    letters = monograms({mark: faction.name for mark, faction in factions.items()})
    return [
        FactionSwatch(each, swatch(each.colour, letters[mark])) for mark, each in factions.items()
    ]


def dawn_map(dawn: State, orders: Orders, rules: HouseRules, world: StoredWorld) -> SafeString:
    recruits = [raising.recruit() for raising in orders.raisings]
    return draw_map(
        dawn,
        world.factions,
        underlay=world.campaign.underlay_address,
        moves=orders.moves,
        rules=rules,
        recruits=recruits,
    )


def dusk_map(outcome: PlayedDay, world: StoredWorld) -> SafeString:
    fields = [battle.defence.cell for battle in battles_of(outcome)]
    return draw_map(
        outcome.dusk.state, world.factions, underlay=world.campaign.underlay_address, battles=fields
    )


def battles_of(outcome: PlayedDay) -> list[Battle]:
    return [event for event in outcome.dusk.events if isinstance(event, Battle)]
