"""Importing a spreadsheet: one form gives it, one corrects how it was read, and one saves it."""

import base64
import binascii
from typing import TypeVar
from urllib.parse import quote, unquote

import msgspec
from django import forms
from django.core import signing
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battles.errors import Refusal
from battles.formats.sheets.names import NOBODY
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Corrections, Question, Reading
from battles.formats.sheets.source import MAX_BYTES

T = TypeVar("T")
ANSWER, FACTION = "means.", "faction."  # how the names of those fields begin
REPLACING = gettext_lazy("First remove the present units of the factions in the sheet")


class SheetForm(forms.Form):
    """It also reads what `CorrectionsForm` sends, in which `kept` is the file as base64."""

    file = forms.FileField(
        label=gettext_lazy("A CSV or xlsx file"), required=False, allow_empty_file=True
    )
    pasted = forms.CharField(
        label=gettext_lazy("Or cells pasted from a spreadsheet"),
        required=False,
        strip=False,  # a leading tab is an empty corner cell
        widget=forms.Textarea({"rows": 5, "wrap": "off", "spellcheck": "false"}),
    )
    kept = forms.CharField(required=False, widget=forms.HiddenInput)
    replacing = forms.BooleanField(label=REPLACING, required=False)

    def clean_kept(self) -> bytes:
        try:
            return base64.urlsafe_b64decode(self.cleaned_data["kept"].encode())
        except binascii.Error as error:
            raise forms.ValidationError(out_of_date()) from error

    def clean(self) -> None:
        data = self.cleaned_data
        file, pasted = data.get("file"), data.get("pasted", "")
        given = [file or data.get("kept"), pasted.strip()]
        if not self.errors and not any(given):
            raise forms.ValidationError(_("Choose a file, or paste some cells."))
        if all(given):
            raise forms.ValidationError(_("Give either a file or pasted cells, not both."))
        data["content"] = file.read(MAX_BYTES + 1) if file else data.get("kept") or pasted


def reading_for(data: QueryDict) -> Reading:
    """A reading that starts from what a `CorrectionsForm` sent."""

    def named(prefix: str) -> dict[str, str]:
        names = (name for name in data if name.startswith(prefix))
        return {unquote(name.removeprefix(prefix)): data.get(name, "") for name in names}

    reading = Reading(Corrections(data.getlist("tab"), None, named(ANSWER), named(FACTION)))
    if typed := data.get("range", "").strip():
        with reading.noting_mistakes():
            reading.corrections = reading.corrections._replace(cells=CellRange.read(typed))
    return reading


class CorrectionsForm(forms.Form):
    """Made anew for each reading, and never bound: `SheetForm` and `reading_for` read its data."""

    pasted = forms.CharField(required=False, widget=forms.HiddenInput)
    kept = forms.CharField(required=False, widget=forms.HiddenInput)
    replacing = forms.BooleanField(label=REPLACING, required=False)
    range = forms.CharField(
        label=gettext_lazy("Range of cells"),
        help_text=gettext_lazy(
            "If this is wrong, type the right one, as the spreadsheet names it."
        ),
        required=False,
        max_length=40,
        widget=forms.TextInput({"autocapitalize": "characters", "autocomplete": "off"}),
    )

    def __init__(
        self, sent: SheetForm, reading: Reading, factions: list[str], *, is_map: bool
    ) -> None:
        content = sent.cleaned_data["content"]
        initial = {
            "pasted": content if isinstance(content, str) else "",
            "kept": "" if isinstance(content, str) else base64.urlsafe_b64encode(content).decode(),
            "replacing": sent.cleaned_data["replacing"],
            "range": sent.data.get("range", "")[:40],
        }
        super().__init__(initial=initial, auto_id="correct_%s", use_required_attribute=False)
        self.fields["range"].widget.attrs["placeholder"] = str(reading.cells or "")
        if len(reading.tabs) > 1:
            self.fields["tab"] = tab_field(reading, several=not is_map)
        self.questions = [
            (question, self.add(ANSWER + quote(question.key), answer_field(question)))
            for question in reading.questions.values()
        ]
        self.new_factions = [
            self.add(FACTION + quote(name), faction_field(name, reading, factions, is_map=is_map))
            for name in reading.new_factions
        ]

    def add(self, name: str, field: forms.Field) -> forms.BoundField:
        self.fields[name] = field
        return self[name]


def tab_field(reading: Reading, *, several: bool) -> forms.Field:
    choices = [(name, name) for name in reading.tabs]
    if several:
        return forms.MultipleChoiceField(
            label=_("Tabs"),
            choices=choices,
            initial=reading.taken,
            widget=forms.CheckboxSelectMultiple,
        )
    return forms.ChoiceField(label=_("Tab"), choices=choices, initial=reading.taken[:1])


def answer_field(question: Question) -> forms.Field:
    choices = list(question.options.items())
    return forms.ChoiceField(choices=choices, initial=question.answer, widget=forms.RadioSelect)


def faction_field(name: str, reading: Reading, factions: list[str], *, is_map: bool) -> forms.Field:
    chosen = reading.corrections.factions.get(name, "")
    others = dict.fromkeys([*factions, *reading.new_factions, chosen])
    choices = [
        ("", _("A new faction")),
        *(
            (other, _("The same as %(faction)s") % {"faction": other})
            for other in others
            if other not in ("", name, NOBODY)
        ),
    ]
    if is_map:
        choices.append((NOBODY, _("Not a faction: the cells are nobody’s")))
    return forms.ChoiceField(
        label=_("“%(text)s”") % {"text": name}, choices=choices, initial=chosen
    )


class PreviewedForm(forms.Form):
    """It carries what was read, so saving reads no file, and saves just what the GM saw."""

    sheet = forms.CharField(widget=forms.HiddenInput)
    replacing = forms.BooleanField(required=False, widget=forms.HiddenInput)

    @classmethod
    def carrying(cls, sheet: object, **initial: object) -> "PreviewedForm":
        packed = signing.dumps(msgspec.msgpack.encode(sheet).hex(), salt=__name__, compress=True)
        return cls(initial={"sheet": packed, **initial})

    def unpacked(self, shape: type[T]) -> T:
        try:
            packed = signing.loads(
                self.cleaned_data["sheet"] if self.is_valid() else "", salt=__name__
            )
            return msgspec.msgpack.decode(bytes.fromhex(packed), type=shape)
        except (signing.BadSignature, msgspec.DecodeError) as error:
            raise Refusal(out_of_date()) from error


def out_of_date() -> str:
    return _("That preview is out of date. Choose the sheet again.")
