"""The house rules."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from battles.forms.desk.edits import EditForm
from battles.forms.fields import WholeNumberField
from battles.narration.campaign.terms import MODIFIERS, STATS, rule_labels
from battles.rules.campaign.house import (
    RANGES,
    STANDARD,
    HouseRules,
    ModifierTable,
)
from battles.rules.campaign.limits import MAX_STAT
from battles.rules.campaign.units import Stat, Stats

DEALINGS = "stances", "treachery", "gifts", "messages"


def _by_field(rules: HouseRules) -> dict[str, Any]:
    rows = rules.modifiers._asdict().items()
    modifiers = {f"{row}_{stat}": change.of(stat) for row, change in rows for stat in Stat}
    return {rule: getattr(rules, rule) for rule in rule_labels()} | modifiers


def _hints() -> dict[str, str]:
    return {
        "scouting_range": _("Leave it blank for no limit."),
        "last_day": _("The campaign ends once this day is resolved. Blank: you say when it ends."),
        "reveal_at_end": _("Otherwise you choose when players see the true map."),
        "public_borders": _("Otherwise a faction knows the borders only as it last saw them."),
        "stances": _("You can set any treaty yourself either way."),
        "treachery": _("Otherwise the betrayed faction has a day’s warning."),
        "messages": _("Switch it off to make players walk and talk. They can still write to you."),
    }


class RulesForm(EditForm):
    optional = "last_day", "reveal_at_end", *DEALINGS

    def __init__(self, *args: Any, rules: HouseRules, offered: HouseRules) -> None:
        """`rules` are those in force, and the boxes are filled with those `offered`."""
        super().__init__(*args, now=_by_field(rules), initial=_by_field(offered))
        labels, hints = rule_labels(), _hints()
        for rule, (least, most) in RANGES.items():
            standard = getattr(STANDARD, rule)
            hint = _("Standard: %(number)s") % {"number": standard}
            self.fields[rule] = WholeNumberField(
                label=labels[rule],
                help_text=hints.get(rule, hint),
                least=least,
                most=most,
                required=standard is not None,
            )
        for rule in "reveal_at_end", "public_borders", *DEALINGS:
            self.fields[rule] = forms.BooleanField(
                label=labels[rule], help_text=hints.get(rule, ""), required=False
            )
        for row in ModifierTable._fields:
            for stat in Stat:
                label = f"{MODIFIERS[row]}: {STATS[stat]}"
                self.fields[f"{row}_{stat}"] = forms.IntegerField(
                    label=label,
                    min_value=-MAX_STAT,
                    max_value=MAX_STAT,
                    required=False,
                    widget=forms.NumberInput({"aria-label": label}),
                )

    def numbers(self) -> list[forms.BoundField]:
        return [self[rule] for rule in RANGES]

    def dealings(self) -> list[forms.BoundField]:
        return [self[rule] for rule in DEALINGS]

    def dealings_are_standard(self) -> bool:
        return all(field.value() == getattr(STANDARD, field.name) for field in self.dealings())

    def table(self) -> list[tuple[object, list[forms.BoundField]]]:
        rows = ModifierTable._fields
        return [(MODIFIERS[row], [self[f"{row}_{stat}"] for stat in Stat]) for row in rows]

    def rules(self) -> HouseRules:
        """A modifier left blank is 0."""
        data = self.cleaned_data
        rows = (Stats(*(data[f"{row}_{s}"] or 0 for s in Stat)) for row in ModifierTable._fields)
        numbers = {rule: data[rule] for rule in rule_labels()}
        return HouseRules(modifiers=ModifierTable(*rows), **numbers)
