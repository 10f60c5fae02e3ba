"""A new campaign, and its details."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from battles.forms.desk.edits import EditForm
from battles.forms.desk.fields import name_field, toggles
from battles.forms.fields import LineField, WholeNumberField
from battles.models import Campaign
from battles.narration.campaign.terms import ALPHABETS, choices
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.limits import MAX_SIDE

USUAL_SIDE = 14


class NameForm(EditForm):
    name = name_field()


class DetailsForm(NameForm):
    alphabet = forms.TypedChoiceField(
        label=_("Column letters"), choices=choices(ALPHABETS), coerce=Alphabet, widget=toggles()
    )
    width = WholeNumberField(label=_("Columns"), least=1, most=MAX_SIDE, initial=USUAL_SIDE)
    height = WholeNumberField(label=_("Rows"), least=1, most=MAX_SIDE, initial=USUAL_SIDE)


class CopyForm(forms.Form):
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


class ImportForm(forms.Form):
    file = forms.FileField(label=_("An exported campaign"))
