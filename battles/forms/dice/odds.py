"""The question that the odds page and the `odds` command answer."""

import re
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from battles.formats.numbers import LONGEST, read_whole_number
from battles.forms.dice.edition import OptionsForm, field_name
from battles.forms.fields import WholeNumberField
from battles.rules.dice.battle import ALL_DICE, Battle
from battles.rules.dice.chain import MAX_CHAIN, Step, chain_odds
from battles.rules.dice.needed import armies_needed
from battles.rules.dice.odds import Odds, battle_odds
from battles.rules.dice.roll import MAX_ARMIES, ROLL_OPTIONS

GOALS = (50, 80, 95)  # per cent
LONGEST_LIST = 600
BETWEEN_COUNTS = re.compile(r"[;→]|,?\s")
SPACED_THOUSANDS = re.compile(r"(?<=\d)\s(?=0\d\d\b)")  # 1 000 cannot be two counts


class TargetsField(forms.Field):
    """The defenders of further territories: `3 1 2`, `3, 1, 2`, `3,1,2` or `1,000; 2 000`."""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocomplete": "off", "maxlength": LONGEST_LIST, "placeholder": "3, 1, 2"}

    def bound_data(self, data: Any, initial: Any) -> Any:
        return data[:LONGEST_LIST] if isinstance(data, str) else data

    def to_python(self, value: str | None) -> list[int]:
        text = (value or "").strip()
        words = split_counts(text[:LONGEST_LIST])
        if len(text) > LONGEST_LIST or len(words) >= MAX_CHAIN:
            raise forms.ValidationError(
                gettext("The most territories in a chain, the first target included, is %(most)s."),
                params={"most": MAX_CHAIN},
            )
        return [read_defenders(word) for word in words]


def split_counts(text: str) -> list[str]:
    words: list[str] = []
    for word in BETWEEN_COUNTS.split(SPACED_THOUSANDS.sub("", text)):
        grouped = read_whole_number(word)
        words += [word] if grouped and grouped <= MAX_ARMIES else word.split(",")
    return [word for word in words if word]


def read_defenders(word: str) -> int:
    defenders = read_whole_number(word)
    if not defenders or defenders > MAX_ARMIES:
        raise forms.ValidationError(
            gettext("“%(value)s” is not a whole number from 1 to %(most)s."),
            params={"value": word[:LONGEST], "most": MAX_ARMIES},
        )
    return defenders


class OddsForm(OptionsForm):
    """Once it is valid, its methods give the answers."""

    offered = ROLL_OPTIONS

    attackers = WholeNumberField(label=_("Attackers"), least=1, most=MAX_ARMIES)
    defenders = WholeNumberField(label=_("Defenders"), least=1, most=MAX_ARMIES)
    keep = WholeNumberField(
        label=pgettext_lazy("odds", "Armies to keep"),
        help_text=_("The attack stops before it could leave fewer than these."),
        least=0,
        most=MAX_ARMIES,
        required=False,
    )
    then = TargetsField(
        label=_("Defenders of the next territories"),
        help_text=_("In the order of attack. One army stays in each territory that you take."),
        required=False,
    )
    attack_dice = WholeNumberField(label=_("Attack dice"), least=1, most=ALL_DICE, required=False)
    defence_dice = WholeNumberField(label=_("Defence dice"), least=1, most=ALL_DICE, required=False)

    def clean_keep(self) -> int:
        return self.cleaned_data["keep"] or 1

    def odds(self) -> Odds:
        asked = self.cleaned_data
        return battle_odds(asked["attackers"], asked["defenders"], **self._terms())

    def armies_needed(self) -> dict[int, int | None]:
        return armies_needed(self.cleaned_data["defenders"], GOALS, **self._terms())

    def chain(self) -> list[Step]:
        asked = self.cleaned_data
        if not asked["then"]:
            return []
        targets = [asked["defenders"], *asked["then"]]
        return list(chain_odds(asked["attackers"], targets, **self._terms()))

    def _terms(self) -> dict[str, Any]:
        asked = self.cleaned_data
        return {
            "options": self.options(),
            "keep": asked["keep"],
            "attack_dice": asked["attack_dice"] or ALL_DICE,
            "defence_dice": asked["defence_dice"],
        }


def odds_query(battle: Battle) -> str:
    """The query that asks the odds page about a battle at a table."""
    values = OddsForm.values_of(battle.options)
    unusual = [field_name(name) for name in battle.options.differences() if name in ROLL_OPTIONS]
    query = {**battle.armies, **{name: values[name] for name in unusual}}
    if battle.keep > 1:
        query["keep"] = battle.keep
    if battle.attack_choice < ALL_DICE:
        query["attack_dice"] = battle.attack_choice
    if battle.defence_choice < battle.options.defence_dice:
        query["defence_dice"] = battle.defence_choice
    return urlencode(query)
