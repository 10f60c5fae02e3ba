from typing import Any

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.drawing.map.looks import LOOK_CHOICES, LOOKS
from battles.drawing.map.picture import swatch
from battles.forms.desk.edits import EditForm
from battles.forms.desk.fields import name_field
from battles.forms.fields import WholeNumberField
from battles.models import Faction, Phase, PlayedBy
from battles.rules.campaign.limits import MAX_COINS


class NameAndCoinsForm(forms.Form):
    name = name_field()
    coins = WholeNumberField(label=_("Starting coins"), least=0, most=MAX_COINS, initial=0)


class RoleFields(forms.Form):
    played_by = forms.TypedChoiceField(
        label=_("played by"),
        choices=PlayedBy.choices,
        coerce=PlayedBy,
        initial=PlayedBy.PLAYERS.value,
        required=False,
        empty_value=PlayedBy.PLAYERS,
        widget=forms.RadioSelect,
        help_text=_("A guard stays by its own ground. A raider takes cells, and attacks."),
    )
    wild = forms.BooleanField(
        label=pgettext_lazy("a faction", "wild"),
        required=False,
        help_text=_("Bandits or a monster: it pays no upkeep, captures nothing and cannot win."),
    )
    hidden = forms.BooleanField(
        label=pgettext_lazy("a faction", "hidden"),
        required=False,
        help_text=_("Others learn of it only by meeting it. It has no cell; you place its units."),
    )

    def role(self) -> list[forms.BoundField]:
        return [self[name] for name in RoleFields.base_fields if name in self.fields]


class NewFactionForm(RoleFields, NameAndCoinsForm):
    def has_a_role(self) -> bool:
        return not RoleFields.base_fields.keys().isdisjoint(self.changed_data) and self.is_bound


class RoleForm(EditForm, RoleFields):
    """A faction that is known on day 1 cannot be hidden later."""

    def __init__(self, data: Any, *, faction: Faction) -> None:
        now = {name: getattr(faction, name) for name in RoleFields.base_fields}
        super().__init__(data, now=now, auto_id=f"id_{faction.mark}_%s")
        if faction.campaign.phase != Phase.SETUP and not faction.hidden:
            del self.fields["hidden"], self.now["hidden"]


class FactionForm(EditForm, NameAndCoinsForm):
    """Once the campaign has started, coins are granted instead, with a reason."""

    colour = forms.TypedChoiceField(
        label=pgettext_lazy("a faction's colour and pattern", "Look"),
        choices=LOOK_CHOICES,
        coerce=int,
    )

    def __init__(self, data: Any, *, faction: Faction, offered: list[int]) -> None:
        now = {"name": faction.name, "coins": faction.treasury, "colour": faction.colour}
        super().__init__(data, now=now, auto_id=f"id_{faction.mark}_%s")
        self.faction, self.offered = faction, offered
        if faction.campaign.phase != Phase.SETUP:
            del self.fields["coins"], self.now["coins"]

    def looks(self) -> list[tuple[str, object, SafeString]]:
        name = f"offer-{self.faction.colour}"
        return [(str(each), LOOKS[each].name, swatch(each, name=name)) for each in self.offered]
