"""Choosing the picture that lies under the map."""

from django import forms
from django.utils.translation import gettext_lazy as _

from battles.errors import Unreadable
from battles.formats.underlay import SmallPicture, read_picture


class UnderlayForm(forms.Form):
    picture = forms.FileField(
        label=_("Picture"),
        allow_empty_file=True,  # the reader says what is wrong with it
        # An iPhone turns its own photos into JPEG for a field that names these types.
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
        error_messages={"required": _("Choose a picture first.")},
    )

    def clean_picture(self) -> SmallPicture:
        try:
            return read_picture(self.cleaned_data["picture"].read())
        except Unreadable as refusal:
            raise forms.ValidationError(refusal.message) from refusal
