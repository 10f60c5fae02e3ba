"""A superuser's forms for another game master: their name, and what they may run."""

from collections import Counter
from collections.abc import Collection
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from battles.models import Campaign
from battles.rules.lengths import MAX_NAME_LENGTH

CAMPAIGNS_OFFERED = 50  # the latest, and any that the game master has already


class CampaignsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    """Campaigns of one name, such as one and its import, are told apart as on the front page."""

    namesakes: Collection[str] = ()

    def label_from_instance(self, obj: Campaign) -> str:
        if obj.name not in self.namesakes:
            return obj.name
        created = localtime(obj.created, ZoneInfo(obj.time_zone))
        pattern = pgettext("date format of a deadline", "D j M, H:i T")
        return f"{obj.name} ({_('created')}: {date_format(created, pattern)})"


class RightsForm(forms.Form):
    campaigns = CampaignsField(
        Campaign.objects.none(),
        label=_("Their campaigns"),
        help_text=_("They see everything in these, so tick none that they play in."),
        error_messages={"invalid_choice": _("One of these campaigns is gone. Choose again.")},
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    is_superuser = forms.BooleanField(
        label=_("Superuser"),
        help_text=_("Sees every campaign and the backups, and adds game masters."),
        required=False,
    )
    # What the page showed as ticked, so that a campaign given meanwhile is not taken away.
    had = forms.TypedMultipleChoiceField(
        coerce=int, widget=forms.MultipleHiddenInput, required=False
    )

    def __init__(self, data: QueryDict | None, *, account: User | None = None, **kwargs: Any):
        super().__init__(data, **kwargs)
        latest = Campaign.objects.order_by("-changed")
        own = list(latest.filter(masters=account).values_list("pk", flat=True)) if account else []
        offered = [*own, *latest.values_list("pk", flat=True)[:CAMPAIGNS_OFFERED]]
        campaigns, had = self.fields["campaigns"], self.fields["had"]
        assert isinstance(campaigns, CampaignsField)
        assert isinstance(had, forms.ChoiceField)
        campaigns.queryset = latest.filter(pk__in=offered)
        names = Counter(latest.filter(pk__in=offered).values_list("name", flat=True))
        campaigns.namesakes = {name for name, count in names.items() if count > 1}
        had.choices = [(pk, pk) for pk in offered]
        if account:
            self.initial = {"campaigns": own, "had": own, "is_superuser": account.is_superuser}
        if not offered:
            campaigns.widget = forms.MultipleHiddenInput()

    def changes(self) -> dict[str, Any]:
        ticked, had = self.cleaned_data["campaigns"], self.cleaned_data["had"]
        return {
            "joins": [each for each in ticked if each.pk not in had],
            "leaves": Campaign.objects.filter(pk__in=had).exclude(pk__in=[c.pk for c in ticked]),
            "is_superuser": self.cleaned_data["is_superuser"],
        }


class NewMasterForm(RightsForm):
    name = forms.CharField(
        label=_("Name"),
        help_text=_("They type it to sign in, so keep it short."),
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    field_order = ["name"]

    def clean_name(self) -> str:
        """As the sign-in form will read it."""
        name = " ".join(User.normalize_username(self.cleaned_data["name"]).split())
        if not name or not name.isprintable() or len(name) > MAX_NAME_LENGTH:
            raise forms.ValidationError(_("Use ordinary letters and digits in the name."))
        return name
