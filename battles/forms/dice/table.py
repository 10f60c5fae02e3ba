"""The forms on a dice table's own page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from battles.errors import Refusal
from battles.forms.fields import LineField, WholeNumberField
from battles.models.table import MAX_PHRASE_LENGTH
from battles.rules.dice.battle import ALL_DICE
from battles.rules.dice.editions import Marker
from battles.rules.dice.roll import MAX_ARMIES

LARGEST_ID = 2**63 - 1


class Mistakes(Refusal):
    """What is wrong with a form, as `Label: message` for each field."""

    def __init__(self, form: forms.Form) -> None:
        self.fields = {
            name: f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()
        }
        super().__init__(" ".join(self.fields.values()), field=next(iter(self.fields)))


def cleaned(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise Mistakes(form)
    return form.cleaned_data


class SidesForm(forms.Form):
    attackers = WholeNumberField(label=_("Attacking armies"), least=1, most=MAX_ARMIES)
    defenders = WholeNumberField(label=_("Defending armies"), least=1, most=MAX_ARMIES)
    attack_dice = WholeNumberField(label=_("Attack dice"), least=1, most=ALL_DICE, required=False)
    defence_dice = WholeNumberField(label=_("Defence dice"), least=1, most=ALL_DICE, required=False)


class BlitzForm(SidesForm):
    keep = WholeNumberField(label=_("Armies to keep"), least=0, most=MAX_ARMIES, required=False)


class UnfinishedSidesForm(SidesForm):
    """One side may be set while the other is still blank, or wiped out."""

    attackers = WholeNumberField(
        label=_("Attacking armies"), least=1, most=MAX_ARMIES, required=False
    )
    defenders = WholeNumberField(
        label=_("Defending armies"), least=0, most=MAX_ARMIES, required=False
    )


class MoveInForm(forms.Form):
    armies = WholeNumberField(
        label=_("Armies to move in"), least=1, most=MAX_ARMIES, required=False
    )


class PhraseForm(forms.Form):
    phrase = LineField(label=_("Your phrase"), max_length=MAX_PHRASE_LENGTH)


def row_id() -> WholeNumberField:
    return WholeNumberField(least=1, most=LARGEST_ID, required=False)


class ChoiceForm(forms.Form):
    attacker = row_id()
    defender = row_id()
    origin = row_id()
    target = row_id()


class OwnerForm(forms.Form):
    territory = WholeNumberField(least=1, most=LARGEST_ID)
    owner = WholeNumberField(least=1, most=LARGEST_ID)


class MarkerForm(forms.Form):
    side = forms.ChoiceField(choices=[("attack", "attack"), ("defence", "defence")])
    marker = forms.TypedChoiceField(choices=[(each, each) for each in Marker], coerce=Marker)
    count = WholeNumberField(least=0, most=ALL_DICE)
