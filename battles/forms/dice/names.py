"""The forms on the page of a table's players and territories."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battles.forms.dice.table import row_id
from battles.forms.fields import LineField, WholeNumberField, one_line
from battles.models import Player, Territory
from battles.models.table import MAX_TERRITORIES, Colour
from battles.rules.dice.roll import MAX_ARMIES
from battles.rules.lengths import MAX_NAME_LENGTH

LEDGER_LABELS = {"owner": _("Owner of %(territory)s"), "armies": _("Armies in %(territory)s")}


class RemovalForm(forms.Form):
    player = row_id()
    territory = row_id()


class PlayerForm(forms.Form):
    name = LineField(label=_("Player’s name"), max_length=MAX_NAME_LENGTH)
    colour = forms.ChoiceField(
        label=_("Colour"), choices=[("", _("No colour")), *Colour.choices], required=False
    )


class TerritoriesForm(forms.Form):
    names = forms.CharField(
        label=_("Territories of your own"),
        help_text=_("One on each line, or with commas between them."),
        max_length=MAX_TERRITORIES * (MAX_NAME_LENGTH + 2),
        widget=forms.Textarea({"rows": 3}),
    )

    def clean_names(self) -> list[str]:
        names = [one_line(name) for name in re.split(r"[\n\r\t,;]", self.cleaned_data["names"])]
        for name in names:
            if len(name) > MAX_NAME_LENGTH:
                raise forms.ValidationError(
                    _("“%(start)s…” is too long: the limit is %(most)s characters."),
                    params={"start": name[:20], "most": MAX_NAME_LENGTH},
                )
        return [name for name in names if name]


class LedgerRow(NamedTuple):
    territory: Territory
    owner: forms.BoundField
    armies: forms.BoundField


class LedgerEdit(NamedTuple):
    """What is None stays as it is."""

    territory: int
    owner: int | None
    armies: int | None


class LedgerForm(forms.Form):
    """Every territory's owner and armies. It cleans to `changes`, one for each row that was edited.

    A field is sent with the value that it first showed. So a row that was left alone never
    overwrites a battle fought meanwhile, and an edit that would do so is refused.
    """

    def __init__(
        self, data: Mapping[str, Any] | None, territories: list[Territory], players: list[Player]
    ) -> None:
        super().__init__(data)
        self.territories = territories
        owners = [(player.pk, player.name) for player in players]
        for each in territories:
            self.fields[f"owner-{each.pk}"] = forms.TypedChoiceField(
                choices=owners if each.holder_id else [("", "–"), *owners],
                coerce=int,
                empty_value=None,
                initial=each.holder_id,
                required=False,
                show_hidden_initial=True,
            )
            self.fields[f"armies-{each.pk}"] = WholeNumberField(
                least=1,
                most=MAX_ARMIES,
                initial=each.armies,
                required=False,
                show_hidden_initial=True,
            )
            for column, label in LEDGER_LABELS.items():
                attrs = self.fields[f"{column}-{each.pk}"].widget.attrs
                attrs["aria-label"] = label % {"territory": each.name}

    def rows(self) -> list[LedgerRow]:
        return [
            LedgerRow(each, self[f"owner-{each.pk}"], self[f"armies-{each.pk}"])
            for each in self.territories
        ]

    def clean(self) -> dict[str, Any]:
        changes = []
        for territory, *fields in self.rows():
            owner, armies = map(self._edited, fields)
            if owner or armies:
                changes.append(LedgerEdit(territory.pk, owner, armies))
        return {"changes": changes}

    def _edited(self, field: forms.BoundField) -> int | None:
        value: int | None = self.cleaned_data.get(field.name)
        if field.name not in self.changed_data or value in (None, field.initial):
            return None
        now = "" if field.initial is None else str(field.initial)
        if self.data.get(field.html_initial_name, "") != now:
            message = gettext("This has changed at the table meanwhile. Save again to overrule it.")
            self.add_error(field.name, message)
            self.data = {
                **{name: self.data[name] for name in self.data},
                field.html_initial_name: now,
            }
        return value
