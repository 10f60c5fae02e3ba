from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from battles.forms.campaign.cells import CellField
from battles.forms.desk.edits import EditForm
from battles.forms.desk.fields import name_field, read_on, toggles
from battles.forms.fields import WholeNumberField
from battles.models import Faction
from battles.narration.campaign.problems import explain
from battles.narration.campaign.terms import KINDS, STATS, choices
from battles.rules.campaign.checks import check_stats
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.house import SUGGESTED_UNIT
from battles.rules.campaign.limits import MAX_STAT
from battles.rules.campaign.units import Kind, Stat, Stats
from battles.services.campaign.setup.factions import contenders
from battles.services.campaign.setup.recruits import Recruit
from battles.services.campaign.storage.state import StoredWorld

EVERY_FACTION = "*"
USUAL_FORT = Stats(0, 8, 0, 0)


class CellOrBlankField(CellField):
    def to_python(self, value: Any) -> Any:
        return super().to_python(value) if value and value.strip() else None


class UnitForm(EditForm):
    name = name_field()
    kind = forms.TypedChoiceField(
        label=_("kind"),
        choices=choices(KINDS),
        coerce=Kind,
        initial=Kind.ARMY.value,
        widget=toggles(),
    )
    cell = CellOrBlankField(
        label=_("Cell"),
        help_text=_("Tap the map, or type it. Leave it blank, and the faction places the unit."),
        required=False,
        widget=forms.TextInput({"data-cell-box": ""}),
    )

    def __init__(self, *args: Any, world: StoredWorld, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.world = world
        read_on(self, world.gazetteer)
        for stat, usual, fort in zip(Stat, SUGGESTED_UNIT, USUAL_FORT, strict=True):
            field = WholeNumberField(label=STATS[stat], least=0, most=MAX_STAT, initial=usual)
            field.widget.attrs |= {"data-mobile": usual, "data-fort": fort}
            self.fields[stat] = field

    def stat_fields(self) -> list[forms.BoundField]:
        return [self[stat] for stat in Stat]

    def clean(self) -> None:
        try:
            if not self.errors:
                check_stats(self.recruit().kind, self.recruit().stats)
        except RuleError as error:
            self.add_error(str(error.facts["stat"]), explain(error))

    def recruit(self) -> Recruit:
        data = self.cleaned_data
        stats = Stats(*(data[stat] for stat in Stat))
        return Recruit(data["name"], data["kind"], stats, data["cell"])


class NewUnitForm(UnitForm):
    def __init__(self, *args: Any, world: StoredWorld, **kwargs: Any) -> None:
        super().__init__(*args, world=world, **kwargs)
        every = _("Every faction gets one")
        if any(each.wild or each.hidden for each in world.factions.values()):
            every = _("Every faction but the wild and hidden")
        options = [*world.names.items(), (EVERY_FACTION, every)]
        self.fields["faction"] = forms.ChoiceField(label=capfirst(_("faction")), choices=options)

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("faction") == EVERY_FACTION and self.cleaned_data.get("cell"):
            self.add_error("cell", _("Leave this blank: the factions cannot share one cell."))

    def factions(self) -> list[Faction]:
        chosen = self.cleaned_data["faction"]
        if chosen == EVERY_FACTION:
            return list(contenders(self.world.campaign))
        return [self.world.factions[chosen]]
