"""A resolved day, as the database and exports keep it."""

from dataclasses import dataclass

from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State


@dataclass(frozen=True, kw_only=True)
class WholeDay:
    """All that went into a day, and the state that came out."""

    dawn: State
    orders: Orders
    rules: HouseRules
    saved: list[str]  # the marks of the factions that had saved orders
    ready: list[str]
    dusk: State
