"""Fields that the forms of both games share."""

import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.formats.numbers import LONGEST, read_whole_number

LONGEST_LINE = 400
LARGEST_COUNT = 2**31 - 2  # that both databases can count one on from


class WholeNumberField(forms.Field):
    """A number from `least` to `most`, read as people type it.

    It is a text box, as a browser's number box would refuse `1 000` and misread `1.000`.
    """

    def __init__(self, *, least: int, most: int, **kwargs: Any) -> None:
        self.least, self.most = least, most
        super().__init__(**kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {
            "inputmode": "numeric",
            "autocomplete": "off",
            "data-least": self.least,
            "data-most": self.most,
        }

    def bound_data(self, data: Any, initial: Any) -> Any:
        """What is shown again after a refusal: never a megabyte of digits."""
        return data[:LONGEST] if isinstance(data, str) else data

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else str(value).strip()
        if not text and not self.required:
            return None
        number = read_whole_number(text)
        if number is None or not self.least <= number <= self.most:
            raise forms.ValidationError(
                _("Type a whole number from %(least)s to %(most)s."),
                code="invalid",
                params={"least": self.least, "most": self.most},
            )
        return number


def one_line(text: str) -> str:
    """One spelling of what looks the same, with no control character or run of spaces."""
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


class LineField(forms.CharField):
    """Text far past its limit is refused as it is, and not shown again in full."""

    def to_python(self, value: Any) -> str:
        text = str(value or "").strip()
        return one_line(text) if len(text) <= LONGEST_LINE else text

    def bound_data(self, data: Any, initial: Any) -> str:
        return one_line(str(data or "")[:LONGEST_LINE])


def add_refusal(form: forms.BaseForm, refusal: Refusal) -> None:
    """Beside the field that it names, if the form has that field."""
    form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)
