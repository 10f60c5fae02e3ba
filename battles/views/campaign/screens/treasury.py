"""Coins, tonight's upkeep, purchases, and raising a unit."""

from battles.forms.campaign.orders import RaiseForm
from battles.narration.campaign.plans import purchase_line, purchase_status
from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import coins_to_spend
from battles.rules.campaign.economy import Rations, after_hunger, share_out
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.units import Kind
from battles.views.campaign.screens.visit import Context, Visit, address


def treasury(visit: Visit) -> Context:
    view = visit.view
    cells, rations = view.cells_owned(view.faction), rations_of(view)
    income = view.rules.income_from(cells)
    spending = sum(purchase.price(view.rules) for purchase in view.orders.purchases)
    return {
        "panel": "treasury",
        "tab": "treasury",
        "here": address("treasury"),
        "cells": cells,
        "rations": rations,
        "income": income,
        "spending": spending,
        "left": view.coins - rations.cost + income - spending,
        "withholding": view.faction in view.orders.withholding,
        "hungry": [(unit, after_hunger(unit, view.rules)) for unit in rations.hungry],
        "purchases": [
            (purchase, purchase_line(view, purchase), purchase_status(view, purchase))
            for purchase in view.orders.purchases
        ],
        "to_improve": [(unit, address("improve", unit=unit.id)) for unit in view.units.values()],
    }


def raising(visit: Visit) -> Context:
    lit = home_ground(visit.view)
    return {
        "panel": "raise",
        "tab": "treasury",
        "here": address("raise"),
        "map": visit.map(lit=lit),
        "lit": visit.names(lit),
        "form": visit.form(RaiseForm),
        "to_spend": coins_to_spend(visit.view),
        "new_unit": Kind.ARMY.newly_raised,
        "new_fort": Kind.FORT.newly_raised,
    }


def rations_of(view: View) -> Rations:
    """Tonight's upkeep, should no cell change hands and no unit fall."""
    withheld = view.faction in view.orders.withholding
    cells = view.cells_owned(view.faction)
    return share_out(list(view.units.values()), cells, view.coins, withheld, view.rules)


def home_ground(view: View) -> list[Cell]:
    return [cell for cell in view.board if view.is_home_ground(view.faction, cell)]
