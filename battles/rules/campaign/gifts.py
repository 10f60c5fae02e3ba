"""Coins that one faction gives another, at once and for good (§11)."""

from dataclasses import replace

from battles.rules.campaign.checks import coins_asked
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.hidden import introduce
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.state import State


def coins_to_give(view: View) -> int:
    """The treasury, less the price of what is asked for. Tonight's income is not there yet."""
    return max(view.coins - coins_asked(view), 0)


def check_gift(view: View, other: str, coins: int) -> None:
    if not view.rules.gifts:
        raise Illegal(Problem.NO_GIFTS)
    view.check_other(other)
    if coins < 1:
        raise Illegal(Problem.EMPTY_GIFT)
    if coins > coins_to_give(view):
        raise Illegal(Problem.GIFT_TOO_LARGE, coins=coins, most=coins_to_give(view))


def give(state: State, faction: str, other: str, coins: int) -> State:
    """The receiver is told who gave."""
    treasury = dict(state.treasury)
    treasury[faction] -= coins
    treasury[other] += coins
    return introduce(replace(state, treasury=treasury), faction, to=other)
