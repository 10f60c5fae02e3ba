"""Painting a map, and asking for a random one."""

import re
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.desk.fields import hidden_count
from battles.forms.fields import WholeNumberField
from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.mapmaking.chart import Landscape
from battles.rules.mapmaking.shapes import box

# A dash joins two cells in `A1-C4`, but not in `б-7` or `7-Б`.
FROM_TO = re.compile(r":|\.\.|…|(?<=\d)\s*[-–—](?=\s*[^\W\d_]{1,2}[\s-]*\d)")
OWNER = "owner:"


class Strokes(msgspec.Struct):
    """What the brush has changed. An owner is a faction's mark, or None for nobody."""

    terrain: list[tuple[Cell, Terrain]] = []
    owners: list[tuple[Cell, str | None]] = []


class PaintForm(forms.Form):
    """The script's `strokes`, and then the typed `cells` in the chosen `brush`."""

    strokes = forms.CharField(required=False, widget=forms.HiddenInput)
    brush = forms.RegexField(rf"^({'|'.join(Terrain)}|{OWNER}.*)$", initial=Terrain.FOREST.value)
    cells = forms.CharField(
        label=_("Cells to paint with the chosen brush"),
        required=False,
        max_length=500,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
    )
    # The palette's + button sends how many factions there are to be.
    factions = WholeNumberField(
        least=0, most=MAX_FACTIONS, required=False, widget=forms.HiddenInput
    )

    def __init__(self, *args: Any, board: Board, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.board = board
        first, corner = board.name(Cell(0, 0)), board.name(Cell(2, 3))
        self.fields["cells"].help_text = _(
            "Separate them with spaces. %(box)s is the whole box between two corners."
        ) % {"box": f"{first}:{corner}"}

    def clean_strokes(self) -> Strokes:
        try:
            return msgspec.json.decode(self.cleaned_data["strokes"] or "{}", type=Strokes)
        except (msgspec.DecodeError, RecursionError) as error:
            raise forms.ValidationError(_("The strokes could not be read.")) from error

    def clean_cells(self) -> list[Cell]:
        cells: list[Cell] = []
        try:
            for part in FROM_TO.split(self.cleaned_data["cells"]):
                named = list(self.board.read_many(part))
                cells += [*box(cells[-1], named[0]), *named] if cells and named else named
        except RuleError as error:
            raise forms.ValidationError(explain(error)) from error
        return cells

    @property
    def painting(self) -> dict[str, Any]:
        """As `maps.paint` takes it."""
        strokes, brush, cells = (self.cleaned_data[each] for each in ("strokes", "brush", "cells"))
        terrain, owners = dict(strokes.terrain), dict(strokes.owners)
        if brush.startswith(OWNER):
            owners |= dict.fromkeys(cells, brush.removeprefix(OWNER) or None)
        else:
            terrain |= dict.fromkeys(cells, Terrain(brush))
        factions = self.cleaned_data["factions"] or 0
        return {"terrain": terrain, "owners": owners, "factions": factions}


class GenerateForm(forms.Form):
    factions = WholeNumberField(label=_("Number of factions"), least=1, most=MAX_FACTIONS)
    landscape = forms.TypedChoiceField(
        label=pgettext_lazy("of a random map", "Landscape"),
        choices=[
            (Landscape.ISLAND.value, _("Island: all have a coast")),
            (Landscape.MAINLAND.value, _("Mainland: none has a coast")),
        ],
        coerce=Landscape,
        widget=forms.RadioSelect,
    )
    mountains = forms.BooleanField(label=_("Mountains, which nothing can cross"), required=False)
    grow = forms.BooleanField(
        label=_("Enlarge the map if a faction would start with too few cells to feed its units"),
        required=False,
    )
    seed = hidden_count()

    def __init__(self, *args: Any, present: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.present = present

    def clean_factions(self) -> int:
        wanted: int = self.cleaned_data["factions"]
        if wanted < self.present:
            raise forms.ValidationError(
                _(
                    "Every faction needs land, and the campaign has %(count)s. For a map with "
                    "fewer, first remove some under Factions."
                ),
                params={"count": self.present},
            )
        return wanted
