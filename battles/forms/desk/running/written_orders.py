from django import forms
from django.utils.translation import gettext_lazy as _

from battles.formats.written_orders.lines import MOST_LINES


class WrittenOrdersForm(forms.Form):
    use_required_attribute = False

    text = forms.CharField(
        label=_("The orders, a line each"),
        strip=False,  # or the lines would be numbered otherwise than in the box
        widget=forms.Textarea(
            {"rows": 10, "spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}
        ),
    )

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if len(text.splitlines()) > MOST_LINES:
            message = _("The limit is %(most)s lines at a time. Save the rest afterwards.")
            raise forms.ValidationError(message % {"most": MOST_LINES})
        return text
