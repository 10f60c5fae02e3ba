"""Making a general or an observer, and choosing a general's units."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.rules.lengths import MAX_NAME_LENGTH
from battles.services.campaign.queries.generals import Officer, Posting


class NamedForm(forms.Form):
    use_required_attribute = False

    name = forms.CharField(
        label=pgettext_lazy("of a person", "Name"),
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH, "autocomplete": "off"}),
    )


class NewGeneralForm(NamedForm):
    role = forms.ChoiceField(
        label=_("Role"),
        choices=[("general", _("General")), ("observer", _("Observer"))],
        initial="general",
        widget=forms.RadioSelect,
    )


class UnitsField(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        """A unit may have fallen since the page was opened, and that spoils nothing else."""
        return value.isprintable()


class GeneralForm(NamedForm):
    """It carries the units that it showed as theirs, so it saves only what was changed."""

    units = UnitsField(label=_("Units"), required=False, widget=forms.CheckboxSelectMultiple)
    shown = UnitsField(required=False, widget=forms.MultipleHiddenInput)

    def __init__(self, data: Any, *, officer: Officer, postings: Sequence[Posting]) -> None:
        own = [each.unit for each in postings if each.general == officer.key]
        super().__init__(data, initial={"name": officer.name, "units": own, "shown": own})
        self.postings = postings

    def ticks(self) -> list[tuple[Posting, bool]]:
        ticked = set(self["units"].value() or ())
        return [(each, each.unit in ticked) for each in self.postings]

    @property
    def arguments(self) -> dict[str, Any]:
        now, before = set(self.cleaned_data["units"]), set(self.cleaned_data["shown"])
        return {"name": self.cleaned_data["name"], "given": now - before, "taken": before - now}
