"""Coins, tonight's upkeep, purchases, and raising a unit."""

from typing import NamedTuple

from battles.forms.campaign.orders import ImproveForm, RaiseForm
from battles.narration.campaign.plans import purchase_line, purchase_status, purchase_warnings
from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import coins_to_spend
from battles.rules.campaign.economy import after_hunger, income_of
from battles.rules.campaign.foresight import rations_of
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.orders import Improve, Means, Purchase
from battles.rules.campaign.units import Kind
from battles.services.campaign.givers import WITHHOLDING, purchase_subject
from battles.views.campaign.screens.visit import Context, Visit, address


class ListedPurchase(NamedTuple):
    purchase: Purchase
    what: str
    status: str
    spoilt: str | None
    given_by: str
    can_cancel: bool


def treasury(visit: Visit) -> Context:
    view, command = visit.view, visit.briefing.command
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
        "withheld_by": command.given_by(WITHHOLDING),
        "hungry": [(unit, after_hunger(unit, view.rules)) for unit in rations.hungry],
        "purchases": [
            ListedPurchase(
                each,
                purchase_line(view, each),
                purchase_status(view, each),
                warnings.get(each),
                command.given_by(purchase_subject(each)),
                visit.can_order or (visit.is_open and _is_own_request(visit, each)),
            )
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
        "lit": visit.labels(lit),
        "form": visit.form(RaiseForm),
        "to_spend": coins_to_spend(visit.view),
        "new_unit": Kind.ARMY.newly_raised,
        "new_fort": Kind.FORT.newly_raised,
    }


def _is_own_request(visit: Visit, purchase: Purchase) -> bool:
    is_request = isinstance(purchase, Improve) and purchase.means is not Means.COINS
    return is_request and visit.commands(purchase.unit)


def home_ground(view: View) -> list[Cell]:
    return [cell for cell in view.board if view.is_home_ground(view.faction, cell)]
