"""The checks of an export's treaties, places, boons and hidden factions (§9 to §13)."""

from collections.abc import Iterable, Mapping, Sequence

from battles.formats.export.require import check_parts, distinct, require
from battles.rules.campaign import limits
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State, Treaty
from battles.rules.campaign.units import Boon
from battles.rules.lengths import MAX_NAME_LENGTH


def check_treaties(state: State, place: str) -> None:
    _check_pairs(state.treaties, state, place)
    for faction, partners in state.treaties.items():
        for partner, treaty in partners.items():
            require(Treaty.WAR != treaty == state.treaty(partner, faction), place)


def check_places(state: State, place: str) -> None:
    require(len(state.places) <= limits.MAX_PLACES, place)
    require(distinct(each.name for each in state.places.values()), place)
    for cell, each in state.places.items():
        check_parts([cell, each], state, place)
        require(0 < len(each.name) <= MAX_NAME_LENGTH, place)
        require(0 <= each.income <= limits.MAX_COINS, place)
        require(0 <= each.points <= limits.MAX_PLACE_POINTS, place)


def check_forces_of_the_plot(state: State, place: str) -> None:
    require(state.wild.issubset(state.factions), f"{place}.wild")
    require(state.hidden.issubset(state.factions), f"{place}.hidden")
    _check_pairs(state.met, state, f"{place}.met")


def check_boons(boons: Sequence[Boon], place: str) -> None:
    require(len(boons) <= limits.MAX_BOONS, place)
    for boon in boons:
        require(0 < len(boon.name) <= MAX_NAME_LENGTH and boon.until > 0, place)
        require(all(abs(points) <= limits.MAX_STAT for points in boon.stats), place)


def check_stances_and_disbanding(orders: Orders, state: State, place: str) -> None:
    _check_pairs(orders.stances, state, f"{place}.stances")
    require(orders.disbanding.issubset(state.units), f"{place}.disbanding")


def _check_pairs(pairs: Mapping[str, Iterable[str]], state: State, place: str) -> None:
    """Each faction is paired with others that exist."""
    for faction, others in pairs.items():
        require({faction, *others}.issubset(state.factions) and faction not in others, place)
