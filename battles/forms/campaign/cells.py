"""Fields for cells, typed or tapped on the map."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.errors import Illegal, Problem, RuleError
from battles.rules.campaign.limits import MAX_STEPS
from battles.rules.campaign.orders import Move, Retreat

LONGEST = 10 * MAX_STEPS
MOST_SEEN = 8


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
            if not self.required:
                return []
            raise forms.ValidationError(_("Tap a cell on the map, or type its name."))
        try:
            return self.read(value)
        except RuleError as error:
            raise forms.ValidationError(explain(error)) from error

    def read(self, text: str) -> Cell | list[Cell]:
        return self.board.read(text[:LONGEST])

    def write(self, value: Any) -> str:
        """What was read, for an address."""
        return self.board.name(value)


class CellsField(CellField):
    """One cell or several. A cell that is given twice counts once."""

    tapping = "cells"

    def read(self, text: str) -> list[Cell]:
        if len(text) > LONGEST:
            message = _("That is too long. Give the cells in up to %(most)s characters.")
            raise forms.ValidationError(message % {"most": LONGEST})
        return list(dict.fromkeys(self.board.read_many(text))) or [self.board.read(text)]

    def write(self, value: Any) -> str:
        return " ".join(map(self.board.name, value))


class RouteField(CellField):
    tapping = "route"

    def read(self, text: str) -> list[Cell]:
        if len(text) > LONGEST:
            raise Illegal(Problem.ROUTE_TOO_LONG, most=MAX_STEPS)
        return list(self.board.read_many(text))


class SeenField(forms.Field):
    """Moves that a phone knows of, each as `retreat:cells`, such as `:C4 D5`.

    One that cannot be read is passed over: it was mistyped, so it was never saved.
    """

    board: Board
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[Move]:
        moves = []
        for text in (value or [])[:MOST_SEEN]:
            retreat, _colon, cells = text[:LONGEST].partition(":")
            with suppress(ValueError):
                route = tuple(self.board.read_many(cells)) if cells else ()
                moves.append(Move(route, Retreat(retreat) if retreat else None))
        return moves
