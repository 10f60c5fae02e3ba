"""One short form for each live event. `arguments` gives what was typed as its service takes it."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.desk.fields import RevisionForm, reason_field, toggles
from battles.forms.desk.running.area import AreaField
from battles.forms.fields import LONGEST_LINE, LineField, WholeNumberField
from battles.narration.campaign.terms import KINDS, STATS, choices
from battles.rules.campaign.limits import MAX_DAY, MAX_STAT
from battles.rules.campaign.units import Kind, Stats, Unit
from battles.rules.lengths import MAX_NAME_LENGTH
from battles.services.campaign.live_events import Telling
from battles.services.campaign.storage.state import StoredWorld


def faction_field(label: Any, *, none: Any = None) -> forms.Field:
    """With `none`, the words for choosing no faction. Without, one must be chosen."""
    return forms.ModelChoiceField(None, label=label, required=not none, empty_label=none or "—")


class LiveEventForm(RevisionForm):
    title: ClassVar[Any]
    about: ClassVar[Any]
    button: ClassVar[Any]
    readers: ClassVar[Any]  # of the line

    cells = AreaField(
        label=_("Where"),
        help_text=_("A cell, a place, or a range such as B2:D4. Or tap two corners on the map."),
    )

    def __init__(self, *args: Any, world: StoredWorld, unit: Unit | None, **kwargs: Any) -> None:
        """`unit` is the one from whose page the GM came."""
        super().__init__(*args, **kwargs)
        self.world, self.unit = world, unit
        self.fields["line"] = LineField(
            label=_("A line for the players (optional)"),
            help_text=self.readers,
            max_length=LONGEST_LINE,
            required=False,
        )
        self.fields["reason"] = reason_field()
        for field in self.fields.values():
            if isinstance(field, AreaField):
                field.board = world.state.gazetteer
            elif isinstance(field, forms.ModelChoiceField):
                field.queryset = world.campaign.factions.all()

    def arguments(self, by: str) -> dict[str, Any]:
        typed = dict(self.cleaned_data)
        telling = Telling(by, typed.pop("reason"), typed.pop("line"))
        return typed | {"telling": telling}


class UnitsForm(LiveEventForm):
    """For the one unit from whose page the GM came, or else for those in some cells."""

    readers = _("The owners of the units read it.")
    whose = faction_field(_("Whose units"), none=pgettext_lazy("whose units", "Everyone’s"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.unit:
            del self.fields["cells"], self.fields["whose"]

    def arguments(self, by: str) -> dict[str, Any]:
        typed = super().arguments(by)
        if self.unit:
            return typed | {"units": {self.unit.id}}
        cells, whose = set(typed.pop("cells")), typed.pop("whose")
        there = (unit for unit in self.world.state.units.values() if unit.cell in cells)
        return typed | {"units": {u.id for u in there if not whose or u.faction == whose.mark}}


def change_field(stat: str) -> forms.IntegerField:
    box = forms.NumberInput({"placeholder": "0"})
    return forms.IntegerField(
        label=STATS[stat], min_value=-MAX_STAT, max_value=MAX_STAT, required=False, widget=box
    )


class BoonForm(UnitsForm):
    title, button = pgettext_lazy("live event", "Boon"), _("Give the boon")
    about = _(
        "A blessing or a curse, from now to the end of its last day. Use a minus for a curse. "
        "Enemies see its figures in battle, but never its name."
    )
    name = LineField(label=_("Name of the boon"), max_length=MAX_NAME_LENGTH)
    attack, defence, speed, recon = map(change_field, STATS)
    until = WholeNumberField(label=_("Its last day"), least=1, most=MAX_DAY)

    def arguments(self, by: str) -> dict[str, Any]:
        typed = super().arguments(by)
        stats = Stats(*(typed.pop(stat) or 0 for stat in STATS))
        return typed | {"stats": stats}


class EndBoonForm(UnitsForm):
    title, button = _("End a boon"), _("End the boon")
    about = _("A boon ends by itself after its last day. This ends it now.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        units = [self.unit] if self.unit else self.world.state.units.values()
        names = sorted({boon.name for unit in units for boon in unit.boons})
        self.fields["name"] = forms.ChoiceField(
            label=BoonForm.title, choices=[(name, name) for name in names]
        )
        self.order_fields(["cells", "whose", "name"])


class HandoverForm(LiveEventForm):
    title, button = pgettext_lazy("live event", "Handover"), _("Hand over")
    about = _(
        "A cell’s unit and fort change hands together, and lose their orders. "
        "Their new owner is not told whose they were."
    )
    readers = _("Both the old and the new owners read it.")
    what = forms.ChoiceField(
        label=_("What changes hands"),
        choices=[
            ("land", pgettext_lazy("handed over", "cells")),
            ("units", pgettext_lazy("handed over", "units")),
            ("both", pgettext_lazy("handed over", "both")),
        ],
        widget=toggles(),
    )
    to = forms.ChoiceField(label=_("New owner"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """Nobody is a choice of its own, so that a box left unset takes no land away."""
        super().__init__(*args, **kwargs)
        self.owners = {str(faction.pk): faction for faction in self.world.factions.values()}
        field = self.fields["to"]
        assert isinstance(field, forms.ChoiceField)
        nobody = "nobody", pgettext_lazy("owner of a cell", "Nobody")
        field.choices = [("", "—"), *((pk, each.name) for pk, each in self.owners.items()), nobody]

    def arguments(self, by: str) -> dict[str, Any]:
        typed = super().arguments(by)
        what, to = typed.pop("what"), self.owners.get(typed["to"])
        return typed | {"to": to, "land": what != "units", "units": what != "land"}


class ShowForm(LiveEventForm):
    title, button = pgettext_lazy("live event", "Reveal"), _("Reveal the cells")
    about = _(
        "A faction and its allies see these cells as they are now, as if it had scouted them."
    )
    readers = _("Only that faction reads it. Without a line, its map just changes.")
    to = faction_field(_("Who sees it"))


class PlantForm(ShowForm):
    title, button = _("False sighting"), _("Plant the sighting")
    about = _("A faction and its allies see what is not there. It looks like any other sighting.")
    whose = faction_field(_("Whose unit seems to be there"), none=_("No unit: it seems empty"))
    kind = forms.TypedChoiceField(
        label=_("kind"), choices=choices(KINDS), coerce=Kind, initial=Kind.ARMY, widget=toggles()
    )
    owner = faction_field(_("Who seems to own the cell"), none=_("As they believe already"))


class StolenMapForm(ShowForm):
    title, button = _("Stolen map"), _("Give the map")
    about = _(
        "A faction gets all that another has seen more lately than it. The other is not told."
    )
    cells = None  # type: ignore[assignment]  # Django's way to drop a field
    victim = faction_field(_("Whose map was stolen"))
