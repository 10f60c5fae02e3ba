"""Naming a place, or changing one."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.campaign.cells import CellField
from battles.forms.desk.edits import EditForm
from battles.forms.desk.fields import read_on
from battles.forms.fields import LineField, WholeNumberField
from battles.rules.campaign.board import Board
from battles.rules.campaign.limits import MAX_COINS, MAX_PLACE_POINTS
from battles.rules.campaign.places import Place
from battles.rules.lengths import MAX_NAME_LENGTH


class NamedPlaceForm(EditForm):
    cell = CellField(label=_("Cell"), widget=forms.TextInput({"data-cell-box": ""}))
    name = LineField(
        label=pgettext_lazy("of a place", "Name"),
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    income = WholeNumberField(
        label=_("Coins a day"), least=0, most=MAX_COINS, required=False, initial=0
    )
    points = WholeNumberField(
        label=pgettext_lazy("of a place", "Points"),
        least=0,
        most=MAX_PLACE_POINTS,
        required=False,
        initial=0,
    )

    def __init__(self, *args: Any, board: Board, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        read_on(self, board)

    @property
    def particulars(self) -> dict[str, Any]:
        """As `name_place` takes them."""
        data = self.cleaned_data
        place = Place(data["name"], data["income"] or 0, data["points"] or 0)
        return {"cell": data["cell"], "place": place}
