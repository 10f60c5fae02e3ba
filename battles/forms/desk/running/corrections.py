"""Corrections to a running campaign."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.campaign.cells import CellField
from battles.forms.desk.edits import EditForm
from battles.forms.desk.fields import RevisionForm, offer_factions, read_on, reason_field, toggles
from battles.forms.fields import WholeNumberField
from battles.models import Campaign
from battles.narration.campaign.terms import KINDS, STATS, TERRAINS, choices
from battles.rules.campaign.board import Board, Terrain
from battles.rules.campaign.limits import MAX_STAT
from battles.rules.campaign.units import Kind, Stats
from battles.rules.lengths import MAX_NAME_LENGTH


class WhichCellForm(forms.Form):
    cell = CellField(label=_("Tap a cell, or type it"))

    def __init__(self, *args: Any, board: Board, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        read_on(self, board)


class LiveUnitForm(EditForm, RevisionForm):
    name = forms.CharField(label=_("name"), max_length=MAX_NAME_LENGTH)
    kind = forms.TypedChoiceField(label=_("kind"), choices=choices(KINDS), coerce=Kind)
    cell = CellField(label=pgettext_lazy("of the map", "cell"))
    reason = reason_field()

    def __init__(self, *args: Any, board: Board, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        read_on(self, board)
        for stat, word in STATS.items():
            self.add_number(stat, word)

    def add_number(self, name: str, label: Any) -> None:
        """Play can take a number past the limit, and that must not bar other corrections."""
        most = max(MAX_STAT, self.initial.get(name, 0))
        self.fields[name] = WholeNumberField(label=label, least=0, most=most)

    def stat_fields(self) -> list[forms.BoundField]:
        return [self[stat] for stat in STATS]

    @property
    def particulars(self) -> dict[str, Any]:
        """What was typed, as the services take it."""
        others = {name: value for name, value in self.cleaned_data.items() if name not in STATS}
        return {**others, "stats": Stats(*(self.cleaned_data[stat] for stat in STATS))}


class ReinforcementForm(LiveUnitForm):
    faction: "forms.ModelChoiceField[Any]" = forms.ModelChoiceField(None, label=_("faction"))

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer_factions(self, "faction", campaign)


class ChangeUnitForm(LiveUnitForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_number("wounded", _("wounded"))


class RemoveUnitForm(RevisionForm):
    reason = reason_field()


class CellForm(EditForm, RevisionForm):
    terrain = forms.TypedChoiceField(
        label=_("terrain"), choices=choices(TERRAINS), coerce=Terrain, widget=toggles()
    )
    owner: "forms.ModelChoiceField[Any]" = forms.ModelChoiceField(
        None, label=pgettext_lazy("of a cell", "owner"), required=False
    )
    reason = reason_field()

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer_factions(self, "owner", campaign, none=pgettext_lazy("owner of a cell", "Nobody"))
