"""The options of other editions (dice §4), for the table and the odds page alike."""

from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.rules.dice.roll import CLASSIC, Options

BONUSES = [(-1, "−1"), (0, "0"), (1, "+1")]
TIES = [
    ("defender", pgettext_lazy("who wins a tie", "Defender")),
    ("attacker", pgettext_lazy("who wins a tie", "Attacker")),
]


def toggle(label: Any, choices: list[Any], classic: int | str) -> forms.TypedChoiceField:
    values = ", ".join(str(value) for value, _label in choices)
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=type(classic),
        required=False,
        initial=classic,
        empty_value=classic,  # type: ignore[arg-type]
        widget=forms.RadioSelect,
        error_messages={
            "invalid_choice": format_lazy(_("Choose one of: {choices}."), choices=values)
        },
    )


class EditionForm(forms.Form):
    """An option that is not sent is classic. Show it with `dice/edition_fields.html`."""

    most_defence_dice = toggle(_("Most defence dice"), [(2, "2"), (3, "3")], CLASSIC.defence_dice)
    defence_bonus = toggle(_("Bonus to the highest defence die"), BONUSES, CLASSIC.defence_bonus)
    attack_bonus = toggle(_("Bonus to the highest attack die"), BONUSES, CLASSIC.attack_bonus)
    ties = toggle(_("Who wins a tie"), TIES, "defender")

    @staticmethod
    def values_of(options: Options) -> dict[str, Any]:
        """The fields that mean `options`: a form's `initial` or `data`, or a link's query."""
        return {
            "most_defence_dice": options.defence_dice,
            "defence_bonus": options.defence_bonus,
            "attack_bonus": options.attack_bonus,
            "ties": "attacker" if options.ties_to_attacker else "defender",
        }

    def options(self) -> Options:
        """Call it on a valid form."""
        return Options(
            defence_dice=self.cleaned_data["most_defence_dice"],
            defence_bonus=self.cleaned_data["defence_bonus"],
            attack_bonus=self.cleaned_data["attack_bonus"],
            ties_to_attacker=self.cleaned_data["ties"] == "attacker",
        )

    def toggles(self) -> list[tuple[forms.BoundField, str]]:
        """Each of the edition's fields, with the choice to show as made."""
        return [
            (self[name], str(classic if self[name].value() in (None, "") else self[name].value()))
            for name, classic in self.values_of(CLASSIC).items()
        ]

    def is_classic(self) -> bool:
        return all(chosen == str(field.field.initial) for field, chosen in self.toggles())
