"""Naming a place, or changing one."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.campaign.cells import CellField
from battles.forms.desk.edits import EditForm
from battles.forms.desk.fields import name_field, read_on
from battles.forms.fields import WholeNumberField
from battles.rules.campaign.board import Board
from battles.rules.campaign.limits import MAX_COINS, MAX_PLACE_POINTS
from battles.rules.campaign.places import Place


class NamedPlaceForm(EditForm):
    cell = CellField(label=_("Cell"), widget=forms.TextInput({"data-cell-box": ""}))
    name = name_field()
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
