from django import forms
from django.utils.translation import gettext as _

from battles.formats.codes import LENGTH, SYMBOLS, read_code
from battles.forms.fields import LONGEST_LINE, LineField


class CodeForm(forms.Form):
    code = LineField(required=False)

    def clean_code(self) -> str:
        code = read_code(self.cleaned_data["code"][:LONGEST_LINE])
        if not code:
            raise forms.ValidationError(
                _("A code has %(length)s characters: digits and the letters %(letters)s."),
                params={"length": LENGTH, "letters": " ".join(filter(str.isalpha, SYMBOLS))},
            )
        return code
