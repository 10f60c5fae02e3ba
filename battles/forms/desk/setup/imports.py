"""A spreadsheet on its way in: first to be read, then, once previewed, to be saved."""

from typing import TypeVar

import msgspec
from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from battles.errors import Refusal
from battles.formats.sheets.source import MAX_BYTES
from battles.forms.desk.fields import hidden_count

T = TypeVar("T")


class SheetForm(forms.Form):
    file = forms.FileField(label=_("A CSV or xlsx file"), required=False, allow_empty_file=True)
    pasted = forms.CharField(
        label=_("Or cells pasted from a spreadsheet"),
        required=False,
        strip=False,  # a leading tab is an empty corner cell
        widget=forms.Textarea({"rows": 5, "wrap": "off", "spellcheck": "false"}),
    )
    replacing = forms.BooleanField(
        label=_("First remove the present units of the factions in the sheet"), required=False
    )

    def clean(self) -> None:
        given = [self.cleaned_data.get("file"), self.cleaned_data.get("pasted", "").strip()]
        if not self.errors and not any(given):
            raise forms.ValidationError(_("Choose a file, or paste some cells."))
        if all(given):
            raise forms.ValidationError(_("Give either a file or pasted cells, not both."))

    def content(self) -> bytes | str:
        file = self.cleaned_data["file"]
        return bytes(file.read(MAX_BYTES + 1)) if file else str(self.cleaned_data["pasted"])


class PreviewedForm(forms.Form):
    """It carries what was read, so that the file need not be chosen or sent a second time."""

    sheet = forms.CharField(widget=forms.HiddenInput)
    seen = hidden_count()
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
            message = _("That preview is out of date. Choose the sheet again.")
            raise Refusal(str(message)) from error
