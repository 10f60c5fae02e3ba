"""Choosing an edition, or the options of one's own. The fields are made from `Options`."""

from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.models import Table
from battles.narration.dice.editions import EDITION_NAMES, OPTION_WORDS, signed
from battles.rules.dice.roll import ALLOWED, CLASSIC, Options

RENAMED = {"defence_dice": "most_defence_dice", "ties_to_attacker": "ties"}
NO_OR_YES = [("0", _("No")), ("1", _("Yes"))]
TIES = [
    ("defender", pgettext_lazy("who wins a tie", "Defender")),
    ("attacker", pgettext_lazy("who wins a tie", "Attacker")),
]


def field_name(option: str) -> str:
    return RENAMED.get(option, option)


def choices_of(option: str) -> list[tuple[str, Any]]:
    """How each of an option's allowed values is sent and shown."""
    allowed = ALLOWED[option]
    if option == "ties_to_attacker":
        return list(TIES)
    if isinstance(allowed[0], bool):
        return list(NO_OR_YES)
    return [(str(value), signed(value) or "0" if allowed[0] < 0 else value) for value in allowed]


def sent_as(option: str, value: int) -> str:
    return choices_of(option)[ALLOWED[option].index(value)][0]


def option_field(option: str) -> forms.TypedChoiceField:
    choices, classic = choices_of(option), getattr(CLASSIC, option)
    values = dict(zip(dict(choices), ALLOWED[option], strict=True))
    return forms.TypedChoiceField(
        label=OPTION_WORDS[option].label,
        choices=choices,
        coerce=values.get,
        required=False,
        initial=sent_as(option, classic),
        empty_value=classic,
        widget=forms.RadioSelect,
        error_messages={
            "invalid_choice": format_lazy(_("Choose one of: {choices}."), choices=", ".join(values))
        },
    )


class OptionsForm(forms.Form):
    """An option that is not sent is classic. Show it with `dice/edition_fields.html`."""

    offered = list(ALLOWED)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({field_name(option): option_field(option) for option in self.offered})

    @staticmethod
    def values_of(options: Options) -> dict[str, Any]:
        """The fields that mean `options`: a form's `initial` or `data`, or a link's query."""
        return {field_name(name): sent_as(name, getattr(options, name)) for name in ALLOWED}

    def options(self) -> Options:
        """Call it on a valid form."""
        return Options(**{name: self.cleaned_data[field_name(name)] for name in self.offered})

    def toggles(self) -> list[tuple[forms.BoundField, str]]:
        """Each option's field, with the choice to show as made."""
        fields = (self[field_name(name)] for name in self.offered)
        return [(f, f.field.initial if f.value() in (None, "") else str(f.value())) for f in fields]

    def is_classic(self) -> bool:
        return all(chosen == field.field.initial for field, chosen in self.toggles())


class EditionForm(OptionsForm):
    """The options count for "your own", and also when no edition is sent."""

    edition = forms.ChoiceField(
        label=_("Edition"),
        choices=[(str(edition), name) for edition, name in EDITION_NAMES.items()],
        required=False,
        widget=forms.RadioSelect,
    )

    @classmethod
    def initial_for(cls, table: Table) -> dict[str, Any]:
        return {"edition": table.edition, **cls.values_of(table.edition_options)}

    def chosen(self) -> dict[str, Any]:
        """The arguments of `set_edition`. Call it on a valid form."""
        return {"edition": self.cleaned_data["edition"] or None, "options": self.options()}
