"""What several of these forms ask for."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from battles.forms.table import LineField
from battles.models.game import MAX_NAME_LENGTH

LARGEST_COUNT = 2**31 - 1


def name_field() -> forms.Field:
    box = forms.TextInput({"autocomplete": "off"})
    return LineField(label=_("Name"), max_length=MAX_NAME_LENGTH, widget=box)


def toggles(choices: Iterable[tuple[str, Any]], **options: Any) -> forms.ChoiceField:
    widget = forms.RadioSelect({"class": "toggles"})
    return forms.ChoiceField(choices=list(choices), widget=widget, **options)


def hidden_count(**options: Any) -> forms.IntegerField:
    widget = forms.HiddenInput
    return forms.IntegerField(min_value=0, max_value=LARGEST_COUNT, widget=widget, **options)
