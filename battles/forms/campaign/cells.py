"""Fields for cells, typed or tapped on the map."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.errors import Illegal, Problem, RuleError
from battles.rules.campaign.limits import MAX_STEPS

LONGEST = 10 * MAX_STEPS


class CellField(forms.Field):
    """Its form gives it the `board`."""

    board: Board
    tapping = "cell"

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {
            "autocomplete": "off",
            "autocapitalize": "characters",
            "spellcheck": "false",
            "data-tapping": self.tapping,
        }

    def bound_data(self, data: Any, initial: Any) -> Any:
        return data[:LONGEST] if isinstance(data, str) else data

    def to_python(self, value: Any) -> Cell | list[Cell]:
        if not value or value.isspace():
            raise forms.ValidationError(_("Tap a cell on the map, or type its name."))
        try:
            return self.read(value)
        except RuleError as error:
            raise forms.ValidationError(explain(error)) from error

    def read(self, text: str) -> Cell | list[Cell]:
        return self.board.read(text[:LONGEST])


class RouteField(CellField):
    tapping = "route"

    def read(self, text: str) -> list[Cell]:
        if len(text) > LONGEST:
            raise Illegal(Problem.ROUTE_TOO_LONG, most=MAX_STEPS)
        return list(self.board.read_many(text))
