"""News and rumours for the public screen."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from battles.forms.desk.fields import RevisionForm
from battles.models.public_screen import MAX_BULLETIN_LENGTH


class BulletinField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            max_length=MAX_BULLETIN_LENGTH,
            widget=forms.Textarea({"rows": 3}),
            error_messages={"required": _("Write the news first.")},
            **kwargs,
        )

    def to_python(self, value: Any) -> str:
        """The screen shows it as one paragraph."""
        return " ".join((super().to_python(value) or "").split())


class NewsForm(forms.Form):
    text = BulletinField(label=_("News for everyone"), help_text=_("At most 200 characters."))


class TakeDownForm(forms.Form):
    bulletin = forms.IntegerField(min_value=1)


class PassOverForm(RevisionForm):
    battle = forms.IntegerField(required=False)  # none stands for all


class RumourForm(RevisionForm):
    battle = forms.IntegerField()
    text = BulletinField()
