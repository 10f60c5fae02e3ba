"""Resolving a day (§6)."""

from dataclasses import replace
from typing import NamedTuple

from battles.rules.campaign.boons import boons_lapse
from battles.rules.campaign.conquest import advances, battles, capture, recovery
from battles.rules.campaign.economy import disbanding, purchases, upkeep
from battles.rules.campaign.events import Event
from battles.rules.campaign.house import STANDARD, HouseRules
from battles.rules.campaign.march import marches, retreats
from battles.rules.campaign.orders import Move, Orders
from battles.rules.campaign.state import State, Treaty
from battles.rules.campaign.today import Today
from battles.rules.campaign.treaties import offers, treaties_fall, treaties_rise

STAGES = (
    treaties_rise,
    retreats,
    marches,
    battles,
    advances,
    recovery,
    capture,
    disbanding,
    upkeep,
    purchases,
    treaties_fall,
    boons_lapse,
)


class Dusk(NamedTuple):
    state: State  # tomorrow's dawn
    events: tuple[Event, ...]
    standing: Orders  # unfinished marches, offers, and deeds that the GM has yet to decide


def resolve(dawn: State, orders: Orders, rules: HouseRules = STANDARD) -> Dusk:
    """Play one day. The same arguments always give the same day, and are left unchanged.

    The orders are taken to have passed `checks`; whether they can still be carried out is decided
    here.
    """
    today = Today(dawn, orders, rules)
    for stage in STAGES:
        stage(today)
    return nightfall(today)


def nightfall(today: Today) -> Dusk:
    """Each unit sees the cell that it ends the day on, and has its looks back tomorrow (§3)."""
    for unit in list(today.units.values()):
        today.see(unit.faction, unit.cell)
        if unit.scouted:
            today.change(unit, scouted=())
    stances: dict[str, dict[str, Treaty]] = {}
    for faction, other, stance in offers(today.state, Orders(stances=today.stances)):
        stances.setdefault(faction, {})[other] = stance
    standing = Orders(
        moves={unit: Move(route) for unit, route in today.routes_left.items()},
        improvements=tuple(
            order
            for order in today.orders.improvements
            if order.undecided and order.unit in today.units
        ),
        stances=stances,
    )
    return Dusk(replace(today.state, day=today.dawn.day + 1), tuple(today.events), standing)
