"""Coins, tonight's upkeep, purchases, and raising a unit."""

from battles.forms.campaign.orders import ImproveForm, RaiseForm
from battles.narration.campaign.plans import purchase_line, purchase_status, purchase_warnings
from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import coins_to_spend
from battles.rules.campaign.economy import after_hunger, income_of
from battles.rules.campaign.foresight import rations_of
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.units import Kind
from battles.views.campaign.screens.visit import Context, Visit, address


def treasury(visit: Visit) -> Context:
    view = visit.view
    cells, rations = view.cells_owned(view.faction), rations_of(view)
    income = income_of(view, view.faction, view.rules)
    spending = sum(purchase.price(view.rules) for purchase in view.orders.purchases)
    warnings = purchase_warnings(view)
    latest = max(view.orders.purchases, key=lambda purchase: purchase.number, default=None)
    just_bought = visit.query.get("saved") in {ImproveForm.order, RaiseForm.order}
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
            (each, purchase_line(view, each), purchase_status(view, each), warnings.get(each))
            for each in view.orders.purchases
        ],
        "warning": warnings.get(latest) if just_bought and latest else None,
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


def home_ground(view: View) -> list[Cell]:
    return [cell for cell in view.board if view.is_home_ground(view.faction, cell)]
