"""A form for each thing that a faction can do."""

from collections.abc import Callable
from typing import Any, ClassVar, cast

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.campaign.cells import CellField, CellsField, RouteField, SeenField
from battles.forms.fields import LARGEST_COUNT, WholeNumberField
from battles.narration.campaign.terms import KINDS, MEANS, STATS, TREATIES, Words, choices
from battles.rules.campaign.board import Board
from battles.rules.campaign.limits import MAX_COINS, MAX_STAT
from battles.rules.campaign.orders import Means, Retreat
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.units import Kind, Stat
from battles.rules.lengths import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from battles.services.revisions import LARGEST_REVISION


def counter(most: int = LARGEST_COUNT) -> WholeNumberField:
    return WholeNumberField(least=0, most=most, widget=forms.HiddenInput)


def one_of(words: Words, kind: Callable[[str], Any], label: Any) -> forms.TypedChoiceField:
    options = [(str(value), capfirst(word)) for value, word in words.items()]
    return forms.TypedChoiceField(
        label=label, choices=options, coerce=kind, initial=options[0][0], widget=forms.RadioSelect
    )


class OrderForm(forms.Form):
    """The fields are named as the service's arguments are."""

    order: ClassVar[str]  # what the page sends to choose this form
    then: ClassVar[str] = "map"  # the screen that follows
    saved: ClassVar[Any] = _("Saved.")
    for_generals: ClassVar[bool] = False  # whether a general may send it too
    use_required_attribute = False

    revision = counter(LARGEST_REVISION)

    def __init__(self, board: Board, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, auto_id=f"{self.order}-%s", initial=initial)
        self.board = board
        for field in self.fields.values():
            if isinstance(field, CellField | SeenField):
                field.board = board

    @property
    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "revision"}


class UnitOrderForm(OrderForm):
    unit = forms.CharField(widget=forms.HiddenInput, strip=False)


class ReplacingForm(UnitOrderForm):
    """An order that takes the place of the unit's last."""

    for_generals = True
    seen = SeenField(required=False)


class PlaceForm(ReplacingForm):
    order = "place"
    cell = CellField(label=_("Tap a lit cell, or type one"))


class MoveForm(ReplacingForm):
    order = "move"
    origin = CellField(required=False, widget=forms.HiddenInput)
    route = RouteField(
        label=_("Tap or type where to go"),
        help_text=_("More cells make waypoints."),
        required=False,
    )
    retreat = forms.TypedChoiceField(
        label=_("It fought yesterday, so it may retreat"),
        choices=[
            ("", pgettext_lazy("order", "March")),
            (Retreat.WITH_WOUNDED.value, _("Retreat with the wounded")),
            (Retreat.WITHOUT_WOUNDED.value, _("Retreat without the wounded")),
        ],
        coerce=Retreat,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )

    @property
    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments
        arguments["waypoints"] = arguments.pop("route")
        arguments["origin"] = arguments["origin"] or None
        return arguments


class HoldForm(ReplacingForm):
    order = "hold"


class ScoutForm(UnitOrderForm):
    order = then = "scout"
    for_generals = True
    saved = ""  # the answer says enough
    cell = CellsField(label=_("Tap or type the cells to look at"))

    @property
    def arguments(self) -> dict[str, Any]:
        first, *more = self.cleaned_data["cell"]
        return super().arguments | {"cell": first, "more": more}


class ImproveForm(UnitOrderForm):
    order, then = "improve", "treasury"
    for_generals = True
    stat = one_of(STATS, Stat, _("Stat"))
    points = WholeNumberField(label=_("Points"), least=1, most=MAX_STAT, initial=1)
    means = one_of(MEANS, Means, pgettext_lazy("means of improving", "By"))
    deed = forms.CharField(
        label=_("The deed"),
        help_text=_("For agitation or diplomacy: say what you did. The game master decides."),
        required=False,
        widget=forms.Textarea({"rows": 3, "maxlength": MAX_TEXT_LENGTH}),
    )

    def leave_out_coins(self) -> None:
        """For a general, who may only ask."""
        means = cast(forms.ChoiceField, self.fields["means"])
        means.choices = [(str(by), capfirst(MEANS[by])) for by in MEANS if by != Means.COINS]


class RaiseForm(OrderForm):
    order, then = "raise", "treasury"
    cell = CellField(label=_("Tap a lit cell, or type one"))
    kind = one_of(KINDS, Kind, pgettext_lazy("of a unit", "Kind"))
    name = forms.CharField(
        label=pgettext_lazy("of a unit", "Name"),
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH, "autocomplete": "off"}),
    )


class CancelForm(OrderForm):
    order, then = "cancel", "treasury"
    for_generals = True
    saved = _("Cancelled.")
    number = counter()


class WithholdForm(OrderForm):
    order, then = "withhold", "treasury"
    withhold = forms.BooleanField(required=False, widget=forms.HiddenInput)


class ReadyForm(OrderForm):
    order = "ready"
    ready = forms.BooleanField(required=False, widget=forms.HiddenInput)


class DisbandForm(UnitOrderForm):
    order, then = "disband", "unit"
    disband = forms.BooleanField(required=False, widget=forms.HiddenInput)


class StanceForm(OrderForm):
    order, then = "stance", "treaties"
    to = forms.CharField(widget=forms.HiddenInput)
    stance = forms.TypedChoiceField(
        choices=choices(TREATIES), coerce=Treaty, widget=forms.HiddenInput
    )
    breaking = forms.BooleanField(required=False, widget=forms.HiddenInput)


class GiftForm(OrderForm):
    order, then = "give", "treaties"
    saved = _("The coins are given.")
    to = forms.CharField(widget=forms.HiddenInput)
    coins = WholeNumberField(label=_("How many coins?"), least=1, most=MAX_COINS)
    number = WholeNumberField(least=1, most=LARGEST_COUNT, required=False, widget=forms.HiddenInput)


class MessageForm(OrderForm):
    order, then = "write", "messages"
    saved = pgettext_lazy("a message", "Sent.")
    for_generals = True  # but only to the GM, which the service checks
    to = forms.CharField(required=False, widget=forms.HiddenInput)
    text = forms.CharField(
        label=_("Message"), widget=forms.Textarea({"rows": 3, "maxlength": MAX_TEXT_LENGTH})
    )


ORDER_FORMS: dict[str, type[OrderForm]] = {
    form.order: form
    for form in (
        *(PlaceForm, MoveForm, HoldForm, ScoutForm),
        *(ImproveForm, RaiseForm, CancelForm, WithholdForm, ReadyForm),
        *(DisbandForm, StanceForm, GiftForm, MessageForm),
    )
}
