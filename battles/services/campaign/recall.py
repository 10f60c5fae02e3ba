"""Each faction's latest briefing, kept so that an order need not read its whole world twice.

Whatever changes a briefing raises the faction's revision, or its phones would never hear of it.
So a kept one is good while that stands.
"""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction

from battles.models import Faction
from battles.rules.campaign.orders import Move
from battles.services.campaign.queries.briefing import Briefing, brief

FACTIONS_KEPT = 64
SECONDS_KEPT = 30  # not for ever: a restored backup counts the same revisions again


class Kept(NamedTuple):
    briefing: Briefing
    since: float

    def is_good_for(self, faction: Faction) -> bool:
        campaign, briefing = faction.campaign, self.briefing
        now = faction.revision, campaign.revision, campaign.is_overdue
        fresh = time.monotonic() - self.since < SECONDS_KEPT
        return fresh and now == (briefing.signal, briefing.revision, briefing.locked)


_kept: dict[str, Kept] = {}


def recall(faction: Faction) -> Briefing:
    """What `brief` would give, for a faction and campaign that were read just now."""
    kept = _kept.get(faction.key)
    if kept and kept.is_good_for(faction):
        return kept.briefing
    _keep(briefing := brief(faction))
    return briefing


def amend(briefing: Briefing, *, moves: Mapping[str, Move]) -> None:
    """For an order that changes only the moves, and raises the faction's revision by one."""
    view = replace(briefing.view, orders=replace(briefing.view.orders, moves=moves))
    _keep(replace(briefing, view=view, signal=briefing.signal + 1))


def _keep(briefing: Briefing) -> None:
    if len(_kept) >= FACTIONS_KEPT:
        _kept.clear()
    kept = Kept(briefing, time.monotonic())
    transaction.on_commit(lambda: _kept.update({briefing.key: kept}))
