"""The computer's turn: it scouts, and then gives its orders. One view always gives one answer."""

from battles.rules.campaign.board import Cell
from battles.rules.campaign.computer.aims import Style, aims_of
from battles.rules.campaign.computer.looks import choose_looks
from battles.rules.campaign.computer.moves import Marshal
from battles.rules.campaign.computer.spending import deeds, purchases
from battles.rules.campaign.computer.survey import Survey
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.knowledge import View, view_of
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.scouting import scout
from battles.rules.campaign.state import State


def looks_for(view: View, style: Style) -> list[tuple[str, Cell]]:
    """The cells to scout, each with the id of the unit that looks."""
    return choose_looks(aims_of(style, Survey(view)))


def orders_for(view: View, style: Style) -> Orders:
    """All of the faction's orders for today. They hold no stance, so its treaties stay."""
    survey = Survey(view)
    moves = dict(Marshal(aims_of(style, survey)).moves())
    raisings, improvements = purchases(survey, moves)
    return Orders(moves=moves, improvements=(*deeds(survey), *improvements), raisings=raisings)


def take_turn(
    faction: str, style: Style, state: State, orders: Orders, rules: HouseRules
) -> tuple[State, Orders]:
    """The state after its looks, and its own orders. Both are chosen from its view alone."""
    for unit, cell in looks_for(view_of(faction, state, orders, rules), style):
        state = scout(state, state.units[unit], cell, rules)
    return state, orders_for(view_of(faction, state, orders, rules), style)
