"""Deadlines, as a GM types them."""

from datetime import timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.forms.desk.edits import EditForm
from battles.forms.desk.fields import RevisionForm, toggles
from battles.forms.fields import WholeNumberField
from battles.models import AtDeadline, Campaign
from battles.services.campaign.schedule import LONGEST_DAY, MINUTE

TYPED = "%Y-%m-%dT%H:%M"
SPANS = {"days": timedelta(days=1), "hours": timedelta(hours=1), "minutes": MINUTE}


@cache
def time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones())]


class ScheduleForm(EditForm):
    together = [("deadline", "time_zone"), ("day_length", "span")]

    at_deadline = forms.TypedChoiceField(
        label=_("at the deadline"),
        choices=AtDeadline.choices,
        coerce=AtDeadline,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(label=_("time zone"), choices=time_zones)
    deadline = forms.DateTimeField(
        label=_("Today’s deadline"),
        required=False,
        widget=forms.DateTimeInput(attrs={"type": "datetime-local"}, format=TYPED),
        help_text=_(
            "Later deadlines are counted from the one that you set here. A new day skips any that "
            "would leave it less than half its length."
        ),
    )
    day_length = WholeNumberField(
        label=_("Time from one deadline to the next"), least=1, most=LONGEST_DAY // MINUTE
    )
    span = forms.ChoiceField(
        label=pgettext_lazy("minutes, hours or days", "Counted in"),
        choices=[
            ("minutes", pgettext_lazy("counted in", "minutes")),
            ("hours", pgettext_lazy("counted in", "hours")),
            ("days", pgettext_lazy("counted in", "days")),
        ],
        widget=toggles(),
    )
    resolve_when_ready = forms.BooleanField(
        label=_("resolve as soon as all are ready"), required=False
    )

    def __init__(self, data: Any, *, campaign: Campaign) -> None:
        length = campaign.day_length
        span = next((name for name, each in SPANS.items() if not length % each), "minutes")
        now = {
            "at_deadline": campaign.at_deadline,
            "time_zone": campaign.time_zone,
            "deadline": campaign.deadline and f"{timezone.localtime(campaign.deadline):{TYPED}}",
            "day_length": length // SPANS[span],
            "span": span,
            "resolve_when_ready": campaign.resolve_when_ready,
        }
        super().__init__(data, now=now)
        if campaign.time_zone == "UTC" and not campaign.deadline and not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-guess-zone"] = True

    def clean_merged(self) -> None:
        """The deadline is read in the zone that was chosen beside it."""
        zone = self.data.get("time_zone", "")
        with timezone.override(ZoneInfo(zone) if zone in dict(time_zones()) else None):
            super().clean_merged()

    @property
    def schedule(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        chosen["day_length"] *= SPANS[chosen.pop("span")]
        return chosen


class ExtensionForm(RevisionForm):
    minutes = WholeNumberField(least=1, most=LONGEST_DAY // MINUTE)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["revision"].required = False  # scripts may leave it out
