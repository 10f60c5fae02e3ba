"""What the rules leave to the GM."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.desk.fields import (
    RevisionForm,
    offer_factions,
    reason_field,
    toggles,
)
from battles.forms.fields import WholeNumberField
from battles.models import Campaign
from battles.rules.campaign.limits import MAX_COINS, MAX_PENALTY, MAX_STAT
from battles.rules.campaign.orders import Penalty
from battles.rules.lengths import MAX_TEXT_LENGTH

PENALTIES = [(points, str(points)) for points in range(MAX_PENALTY + 1)]


class ResolveForm(RevisionForm):
    fingerprint = forms.CharField(widget=forms.HiddenInput)


class WeatherForm(RevisionForm):
    weather = forms.TypedChoiceField(choices=PENALTIES, coerce=int)


class PenaltyForm(RevisionForm):
    unit = forms.CharField(widget=forms.HiddenInput, strip=False)
    penalty = forms.TypedChoiceField(
        label=_("penalty"),
        choices=[("", pgettext_lazy("a unit's penalty", "As the weather")), *PENALTIES],
        coerce=int,
        empty_value=None,
        required=False,
        widget=toggles(),
    )
    reason = reason_field(required=False)

    def __init__(self, *args: Any, unit: str = "", given: Penalty | None = None, **kwargs: Any):
        super().__init__(*args, **kwargs)
        points, reason = given or ("", "")
        self.initial = {**self.initial, "unit": unit, "penalty": points, "reason": reason}

    def clean_reason(self) -> str:
        reason: str = self.cleaned_data["reason"]
        if self.cleaned_data.get("penalty") is not None and not reason:
            raise forms.ValidationError(_("Say why this unit has a penalty of its own."))
        return reason


class DecisionForm(RevisionForm):
    approved = forms.TypedChoiceField(
        choices=[("yes", "yes"), ("no", "no")], coerce=lambda word: word == "yes"
    )
    points = WholeNumberField(label=_("Points to give"), least=1, most=MAX_STAT, required=False)


class CoinsForm(forms.Form):
    """A phone's number pad may have no minus, so the direction is a choice of its own."""

    sign = forms.TypedChoiceField(
        label=_("Change the treasury"),
        choices=[(1, pgettext_lazy("coins", "Give")), (-1, pgettext_lazy("coins", "Take away"))],
        coerce=int,
        initial=1,
        widget=toggles(),
    )
    coins = WholeNumberField(label=_("coins"), least=1, most=MAX_COINS)
    reason = reason_field()


class NoteForm(forms.Form):
    faction: "forms.ModelChoiceField[Any]" = forms.ModelChoiceField(
        None, label=pgettext_lazy("a note's reader", "To"), required=False
    )
    text = forms.CharField(
        label=pgettext_lazy("from the game master", "Note"),
        max_length=MAX_TEXT_LENGTH,
        widget=forms.Textarea(attrs={"rows": 4}),
    )

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer_factions(self, "faction", campaign, none=_("All factions"))
