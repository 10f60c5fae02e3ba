import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

NOTED = re.compile(r"([0-9a-f]{8,64})?")


class NotedHashField(forms.CharField):
    """A hash, or its start, as someone copied it down."""

    def to_python(self, value: Any) -> str:
        text = "".join(str(value or "").lower().split())
        if not NOTED.fullmatch(text):
            raise forms.ValidationError(_("Type 8 to 64 of its first characters: 0–9 and a–f."))
        return text


class NotesForm(forms.Form):
    noted_seal = NotedHashField(label=gettext_lazy("A seal that you noted"), required=False)
    noted_hash = NotedHashField(label=gettext_lazy("A hash that you noted"), required=False)


class CheckForm(NotesForm):
    log = forms.FileField(label=pgettext_lazy("a file to upload", "The table’s log.json"))

    field_order = ["log"]
