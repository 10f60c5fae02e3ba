"""One campaign battle with no campaign. The page's address holds the whole question."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _

from battles.forms.campaign.clash_side import (
    ATTACKER,
    DEFENDER,
    SideForm,
    answers_for,
    boon_answers,
)
from battles.rules.campaign.battle import Battle, fight
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.events import Event
from battles.rules.campaign.house import STANDARD_MODIFIERS, HouseRules, ModifierTable
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.limits import MAX_STAT
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.stats import Ground, Whose
from battles.rules.campaign.units import Kind, Stats, Unit


class ClashForm:
    """Two sides, and a modifier table if it is not the standard one.

    Until the Fight button has sent it, a form with gaps is only waiting to be filled in.
    """

    def __init__(self, query: Mapping[str, str]) -> None:
        self.table = TableForm(query)
        self.sides = [SideForm(role, query) for role in (ATTACKER, DEFENDER)]
        if "fight" not in query and not self.is_valid():
            self.sides = [SideForm.unsent(role, query) for role in (ATTACKER, DEFENDER)]

    def is_valid(self) -> bool:
        return self.table.is_valid() and all(side.is_valid() for side in self.sides)

    @property
    def has_errors(self) -> bool:
        return any(side.errors for side in self.sides)

    @property
    def is_out_of_reach(self) -> bool:
        """A ship may attack the coast, but only a ship can attack the water."""
        attacker, defender = (side.cleaned_data["kind"] for side in self.sides)
        return bool(defender == Kind.SHIP and attacker != Kind.SHIP)

    def battle(self) -> Battle:
        rules = HouseRules(modifiers=self.table.cleaned_data["modifiers"])
        attack, defence = (side.muster(rules) for side in self.sides)
        return fight(attack, defence)


class TableForm(forms.Form):
    modifiers = forms.Field(required=False, widget=forms.HiddenInput)

    def clean_modifiers(self) -> ModifierTable:
        if not (text := self.cleaned_data["modifiers"]):
            return STANDARD_MODIFIERS
        try:
            rows = [Stats._make(map(int, row.split("."))) for row in text.split("_")]
            if max(map(abs, chain(*rows))) <= MAX_STAT:
                return ModifierTable._make(rows)
        except (TypeError, ValueError):
            pass
        raise forms.ValidationError(_("The modifier table in this address is damaged."))


def clash_address(
    view: View,
    unit: Unit,
    target: Cell,
    *,
    origin: Cell | None = None,
    penalty: int = 0,
    reports: Iterable[Event] = (),
) -> str:
    """“What if I attack?”, filled with what the faction knows.

    The unit attacks from `origin`, by default its own cell. `reports` are events told to the
    faction, oldest first: the last battle with an enemy at `target` supplies that enemy's stats.
    """
    origin = origin or unit.cell
    side = [unit, *(each for each in view.units_at(origin) if not each.kind.mobile)]
    ground = Ground(view.board.terrain(origin), view.whose(unit.faction, view.owners.get(origin)))
    query = {
        **answers_for(
            ATTACKER, {each.kind: each.stats for each in side}, ground, penalty, unit.wounded > 0
        ),
        **boon_answers(ATTACKER, side),
        **enemy_answers(view, target, penalty, reports),
    }
    return address(query | table_answers(view.rules.modifiers))


def table_answers(table: ModifierTable) -> dict[str, str]:
    if table == STANDARD_MODIFIERS:
        return {}
    return {"modifiers": "_".join(".".join(map(str, row)) for row in table)}


def enemy_answers(view: View, cell: Cell, penalty: int, reports: Iterable[Event]) -> dict[str, Any]:
    """Where none was seen, suppose an army or a ship of whoever else owns the cell."""
    terrain, owner, sighting = (
        view.board.terrain(cell),
        view.owners.get(cell),
        view.sightings.get(cell),
    )
    supposed = Sighted(
        owner if owner and owner != view.faction else "",
        Kind.SHIP if terrain is Terrain.WATER else Kind.ARMY,
    )
    seen = (sighting and sighting.units) or (supposed,)
    fought = {
        Sighted(fighter.unit.faction, fighter.unit.kind): fighter.stored if fighter.alive else None
        for battle in reports
        if isinstance(battle, Battle)
        for side in battle.sides
        if side.cell == cell
        for fighter in side.fighters
    }
    ground = Ground(terrain, view.whose(seen[0].faction, owner))
    return answers_for(DEFENDER, {each.kind: fought.get(each) for each in seen}, ground, penalty)


def example_address(kept: Mapping[str, str]) -> str:
    """The battle that the rules use as their example, with the answers in `kept`."""
    attack = {Kind.ARMY: Stats(5, 8, 3, 2)}
    defence = {Kind.ARMY: Stats(3, 10, 1, 3), Kind.FORT: Stats(0, 8, 0, 0)}
    return address(
        answers_for(ATTACKER, attack, Ground(Terrain.FOREST, Whose.ENEMY))
        | answers_for(DEFENDER, defence, Ground(Terrain.LAND, Whose.OWN))
        | dict(kept)
    )


def address(query: Mapping[str, Any]) -> str:
    return f"{reverse('clash')}?{urlencode(query)}".removesuffix("?")
