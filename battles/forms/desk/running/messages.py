"""The GM's answer to a faction's messages."""

from django import forms

from battles.forms.desk.fields import hidden_count
from battles.services.revisions import LARGEST_REVISION


class AnswerForm(forms.Form):
    up_to = hidden_count(LARGEST_REVISION)
    text = forms.CharField(required=False)
    silently = forms.BooleanField(required=False)
