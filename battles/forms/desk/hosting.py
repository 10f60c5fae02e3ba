"""Forms about the installation itself."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from battles.models.faction import LONGEST_ADDRESS


class AddressForm(forms.Form):
    """An empty address leaves the choice to Riskweb."""

    def __init__(self, *args: Any, offered: Iterable[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        gone = _("This computer no longer has that address. Choose another.")
        self.fields["address"] = forms.ChoiceField(
            choices=[(each, each) for each in offered],
            required=False,
            error_messages={"invalid_choice": gone},
        )


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(user, *args)
        self.fields["new_password1"].help_text = _("At least 8 characters, and not a common word.")
        self.fields["new_password1"].widget.attrs["autofocus"] = True
        self.fields["new_password2"].help_text = ""


class PrintedCardsForm(forms.Form):
    """With no address, the GM asks to hear no more about the old cards."""

    address = forms.RegexField(r"^https?://\S+$", max_length=LONGEST_ADDRESS, required=False)
    faction = forms.SlugField(required=False)  # its key, if only one card was printed
    only_first = forms.BooleanField(required=False)
