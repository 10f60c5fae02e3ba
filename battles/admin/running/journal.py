"""What the GMs have done, newest first, in the reader's language."""

from collections.abc import Mapping
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.admin.access import desk_page
from battles.admin.running.frame import page
from battles.models import AtDeadline, Campaign, JournalEntry, PlayedBy
from battles.narration.campaign.terms import (
    ALPHABETS,
    KINDS,
    MODIFIERS,
    TERRAINS,
    TREATIES,
    rule_labels,
)
from battles.rules.campaign.places import set_apart
from battles.services.campaign.queries.history import made_while_setting_up

ENTRIES_A_PAGE = 50
NOTHING = "—"

LABELS: Mapping[str, object] = {
    **MODIFIERS,
    "name": _("name"),
    "kind": _("kind"),
    "cell": pgettext_lazy("of the map", "cell"),
    "stats": _("stats"),
    "wounded": _("wounded"),
    "terrain": _("terrain"),
    "owner": pgettext_lazy("of a cell", "owner"),
    "coins": _("coins"),
    "place_income": _("coins a day"),
    "place_points": pgettext_lazy("of a place", "points"),
    "weather": _("weather"),
    "penalty": _("penalty"),
    "approved": pgettext_lazy("a request", "approved"),
    "points": pgettext_lazy("of a stat", "points"),
    "deadline": _("deadline"),
    "at_deadline": _("at the deadline"),
    "time_zone": _("time zone"),
    "day_length": _("minutes between deadlines"),
    "resolve_when_ready": _("resolve as soon as all are ready"),
    "alphabet": _("alphabet"),
    "size": pgettext_lazy("of the map", "size"),
    "cells": _("cells repainted"),
    "faction": _("faction"),
    "look": _("colour"),
    "units": _("units"),
    "where": pgettext_lazy("of a live event", "where"),
    "until": pgettext_lazy("of a boon", "last day"),
    "line": _("line for the players"),
    "treaty": _("treaty"),
    "joins_on": _("joins on day"),
    "played_by": _("played by"),
    "wild": pgettext_lazy("a faction", "wild"),
    "hidden": pgettext_lazy("a faction", "hidden"),
    "master": _("game master"),
}
VALUES: Mapping[str, Mapping[str, object]] = {
    "kind": KINDS,
    "terrain": TERRAINS,
    "treaty": TREATIES,
    "alphabet": ALPHABETS,
    "played_by": dict(PlayedBy.choices),
    "at_deadline": dict(AtDeadline.choices),
}


class ChangedValue(NamedTuple):
    label: str
    before: str
    after: str


@desk_page
def journal(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    paginator = Paginator(campaign.journal.reverse(), ENTRIES_A_PAGE)
    leaf = paginator.get_page(request.GET.get("page"))
    labels, early = {**rule_labels(), **LABELS}, made_while_setting_up(campaign, leaf)
    entries = [
        (entry, set_apart(entry.subject), entry in early, _changes(entry, labels)) for entry in leaf
    ]
    return page(request, "journal.html", campaign, tab="desk_history", leaf=leaf, entries=entries)


def _changes(entry: JournalEntry, labels: Mapping[str, object]) -> list[ChangedValue]:
    return [
        ChangedValue(
            str(labels.get(what, what)),
            "" if before is None else _in_words(what, before),
            _in_words(what, after),
        )
        for what, (before, after) in entry.changes.items()
    ]


def _in_words(what: str, value: object) -> str:
    if what == "cell" and value:
        return set_apart(str(value))
    if isinstance(value, bool):
        return str(_("yes") if value else _("no"))
    return NOTHING if value is None else str(VALUES.get(what, {}).get(str(value), value))
