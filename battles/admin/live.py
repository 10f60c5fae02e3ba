"""The desk's event streams: a whole campaign's, and that of one faction for a GM standing in."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from battles.admin.access import campaigns_of, desk_page
from battles.models import Campaign
from battles.views import live


class DeskFeed(NamedTuple):
    game: int
    session: str | None
    faction: int | None

    @staticmethod
    def revisions(feeds: Sequence["DeskFeed"]) -> list[int | None]:
        return [feed.revision() for feed in feeds]

    def revision(self) -> int | None:
        """The GM may have signed out since, or have lost this campaign."""
        request = HttpRequest()
        request.session = SessionStore(self.session)
        request.user = get_user(request)
        campaign = campaigns_of(request).filter(pk=self.game).first()
        if not campaign:
            return None
        if self.faction is None:
            return campaign.changes
        return campaign.factions.filter(pk=self.faction).values_list("revision", flat=True).first()


@desk_page
@require_safe
def events(request: HttpRequest, campaign: Campaign, faction: int | None = None) -> HttpResponse:
    if faction is not None:
        get_object_or_404(campaign.factions, pk=faction)
    return live.stream(request, DeskFeed(campaign.pk, request.session.session_key, faction))
