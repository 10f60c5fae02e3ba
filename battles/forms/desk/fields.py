"""What the desk's forms share."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.campaign.cells import CellField
from battles.forms.fields import LARGEST_COUNT, LineField
from battles.models import Campaign
from battles.rules.campaign.board import Board
from battles.rules.lengths import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from battles.services.revisions import LARGEST_REVISION


def name_field() -> forms.Field:
    box = forms.TextInput({"autocomplete": "off"})
    label = pgettext_lazy("of a campaign, a faction or a unit", "Name")
    return LineField(label=label, max_length=MAX_NAME_LENGTH, widget=box)


def reason_field(*, required: bool = True) -> forms.CharField:
    return forms.CharField(
        label=_("reason"),
        max_length=MAX_TEXT_LENGTH,
        required=required,
        help_text=_("For the journal. Players do not see it."),
    )


def hidden_count(most: int = LARGEST_COUNT) -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=most, widget=forms.HiddenInput)


def toggles() -> forms.RadioSelect:
    return forms.RadioSelect({"class": "toggles"})


def offer_factions(form: forms.Form, name: str, campaign: Campaign, *, none: Any = None) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ModelChoiceField)
    field.empty_label = none
    field.queryset = campaign.factions.all()


def read_on(form: forms.Form, board: Board) -> None:
    """Tell the form's `cell` field which map its text names a cell of."""
    field = form.fields["cell"]
    assert isinstance(field, CellField)
    field.board = board


class RevisionForm(forms.Form):
    revision = hidden_count(LARGEST_REVISION)
