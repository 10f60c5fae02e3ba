"""A treaty that the GM sets."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.desk.fields import RevisionForm, offer_factions, toggles
from battles.models import Campaign
from battles.narration.campaign.terms import TREATIES, choices
from battles.rules.campaign.state import Treaty


class TreatyForm(RevisionForm):
    faction: "forms.ModelChoiceField[Any]" = forms.ModelChoiceField(
        None, label=pgettext_lazy("a treaty's first faction", "Between")
    )
    other: "forms.ModelChoiceField[Any]" = forms.ModelChoiceField(
        None, label=pgettext_lazy("a treaty's second faction", "And")
    )
    treaty = forms.TypedChoiceField(
        label=_("treaty"),
        choices=choices(TREATIES),
        coerce=Treaty,
        initial=Treaty.PEACE.value,
        widget=toggles(),
    )

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in "faction", "other":
            offer_factions(self, name, campaign)
