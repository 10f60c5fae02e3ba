"""Making a campaign's rows from the rules' values: a blank map, a copy, a case or an export."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import replace
from itertools import count
from typing import TypeVar

from django.db import transaction

from battles.formats.export.house_rules import rules_by_name
from battles.formats.export.unit_keys import numbers_in
from battles.models import Action, Campaign, Faction, Phase, PlayedBy, Territory
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.campaign.orders import Improve, Orders, Raise
from battles.rules.campaign.state import State
from battles.rules.lengths import MAX_KEY_LENGTH
from battles.services.campaign.computer import give_orders
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name, checked_text
from battles.services.campaign.storage.orders import one_of, replace_orders
from battles.services.campaign.storage.state import StoredWorld

P = TypeVar("P", Improve, Raise)


def found(
    *,
    name: str,
    state: State,
    orders: Orders,
    rules: HouseRules,
    names: Mapping[str, str] | None = None,
    played_by: Mapping[str, str] | None = None,
    by: str = "",
) -> Campaign:
    """Create a running campaign in this state, with these orders.

    `names` and `played_by` are the factions', by mark.
    """
    _check_names(state, orders)
    orders, serials = _numbered(state, orders)
    with transaction.atomic():
        campaign = new_campaign(checked_name(name), state.board, rules, phase=Phase.RUNNING)
        Faction.objects.bulk_create(
            Faction(
                campaign=campaign,
                mark=mark,
                name=checked_name((names or {}).get(mark, mark)),
                colour=colour,
                serial=serials[mark],
                played_by=(played_by or {}).get(mark, PlayedBy.PLAYERS),
            )
            for mark, colour in _colours(state).items()
        )
        lay_out(campaign, state, orders)
        with_orders = {state.units[unit].faction for unit in (*orders.moves, *orders.disbanding)}
        with_orders |= orders.stances.keys()
        with_orders |= {purchase.faction for purchase in orders.purchases} | orders.withholding
        campaign.factions.update(saved=one_of(list(with_orders)))
        log(campaign, Action.CREATED, by=by)
        give_orders(campaign, campaign.factions.all())
        return campaign


def new_campaign(name: str, board: Board, rules: HouseRules, **more: object) -> Campaign:
    """Create the campaign's own row, with no map or factions yet."""
    return Campaign.objects.create(
        name=name,
        alphabet=board.alphabet.value,
        width=board.width,
        height=board.height,
        house_rules=rules_by_name(rules),
        **more,
    )


def add_cells(
    campaign: Campaign,
    board: Board,
    *,
    owners: Mapping[Cell, str],
    starting_owners: Mapping[Cell, str],
    but: Container[Cell] = (),
) -> None:
    factions: dict[str | None, Faction] = {each.mark: each for each in campaign.factions.all()}
    Territory.objects.bulk_create(
        Territory(
            game=campaign,
            terrain=board.terrain(cell).value,
            owner=factions.get(owners.get(cell)),
            starting_owner=factions.get(starting_owners.get(cell)),
            **cell._asdict(),
        )
        for cell in board
        if cell not in but
    )


def lay_out(campaign: Campaign, state: State, orders: Orders) -> None:
    """Give a campaign that has only factions its map, units and orders."""
    add_cells(campaign, state.board, owners=state.owners, starting_owners=state.starting_owners)
    world = StoredWorld(campaign)
    world.save(state)
    replace_orders(world, orders)
    campaign.save()


def _colours(state: State) -> dict[str, int]:
    """Hidden factions take the last looks, so that they shift no other's."""
    first, last = count(), count(MAX_FACTIONS - 1, -1)
    return {mark: next(last if mark in state.hidden else first) for mark in state.factions}


def _check_names(state: State, orders: Orders) -> None:
    for unit in (*state.units.values(), *(order.recruit() for order in orders.raisings)):
        checked_name(unit.name)
        checked_text(unit.id, field="name", most=MAX_KEY_LENGTH)
        for boon in unit.boons:
            checked_name(boon.name)
    for place in state.places.values():
        checked_name(place.name)


def _numbered(state: State, orders: Orders) -> tuple[Orders, Counter[str]]:
    """Number each faction's purchases, starting above the numbers in its units' keys."""
    serials: Counter[str] = Counter()
    for mark, number in numbers_in([*state.units, *(order.unit for order in orders.raisings)]):
        serials[mark] = max(serials[mark], number)

    def numbered(purchase: P) -> P:
        serials[purchase.faction] += 1
        return replace(purchase, number=serials[purchase.faction])

    improvements = tuple(numbered(each) for each in orders.improvements)
    raisings = tuple(numbered(each) for each in orders.raisings)
    return replace(orders, improvements=improvements, raisings=raisings), serials
