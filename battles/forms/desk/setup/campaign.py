"""A new campaign, and its details."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from battles.forms.desk.fields import name_field, toggles
from battles.forms.fields import LineField, WholeNumberField
from battles.models import Campaign
from battles.models.game import new_key
from battles.narration.campaign.terms import ALPHABETS, choices
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.limits import MAX_SIDE

USUAL_SIDE = 14


class TokenForm(forms.Form):
    token = forms.CharField(initial=new_key, max_length=64, widget=forms.HiddenInput)


class NameForm(forms.Form):
    name = name_field()


class DetailsForm(NameForm):
    """It remembers the size that it showed, so a mere renaming never cuts a newer map."""

    alphabet = forms.TypedChoiceField(
        label=_("Column letters"), choices=choices(ALPHABETS), coerce=Alphabet, widget=toggles()
    )
    width = WholeNumberField(
        label=_("Columns"), least=1, most=MAX_SIDE, initial=USUAL_SIDE, show_hidden_initial=True
    )
    height = WholeNumberField(
        label=_("Rows"), least=1, most=MAX_SIDE, initial=USUAL_SIDE, show_hidden_initial=True
    )

    def side(self, name: str, otherwise: int) -> int:
        return int(self.cleaned_data[name]) if name in self.changed_data else otherwise


class NewForm(TokenForm, DetailsForm):
    pass


class CopyForm(TokenForm):
    source = forms.ModelChoiceField(Campaign.objects.none(), label=_("Copy of"), empty_label=None)
    name = name_field()
    placed = forms.BooleanField(label=_("Keep the units’ cells"), required=False, initial=True)

    def __init__(self, *args: Any, sources: QuerySet[Campaign], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        source = self.fields["source"]
        assert isinstance(source, forms.ModelChoiceField)
        source.queryset = sources


class MasterForm(forms.Form):
    username = LineField(
        label=_("Add a game master by user name"),
        max_length=150,
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off"}),
    )
