"""All that the public screen may show, as plain data. Its page gets this, and never a model."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import msgspec
from django.core.cache import cache

from battles.models import Campaign, Phase
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import World
from battles.services.campaign.queries.scoreboard import Scoreboard, scoreboard
from battles.services.campaign.storage.map import load_map
from battles.services.campaign.storage.state import StoredWorld, house_rules, places_of
from battles.services.transactions import reading


class KnownFaction(NamedTuple):
    name: str
    colour: int


class NewsItem(NamedTuple):
    day: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Showing:
    campaign: str
    phase: Phase
    day: int
    deadline: datetime | None  # None while paused
    time_zone: str
    paused: bool
    locked: bool

    board: Board
    underlay: str
    places: Sequence[tuple[Cell, Place]]
    owners: Sequence[tuple[Cell, str]]
    are_borders_todays: bool
    factions: Mapping[str, KnownFaction]

    news: Sequence[NewsItem]  # newest first
    scoreboard: Scoreboard | None  # only once the GM has revealed everything

    @property
    def world(self) -> World:
        return World(
            day=self.day,
            board=self.board,
            factions=tuple(self.factions),
            owners=dict(self.owners),
            places=dict(self.places),
            units={},
        )

    @property
    def revision(self) -> int:
        """A hash, not a count: so it cannot move for a secret, nor miss a change that shows."""
        return int.from_bytes(hashlib.sha256(msgspec.msgpack.encode(self)).digest()[:6])


@reading()
def showing(campaign: Campaign) -> Showing:
    """Every field is listed here by hand, so a new one is secret until someone adds it."""
    campaign = Campaign.objects.get(pk=campaign.pk)
    factions = list(campaign.factions.all())
    stored = load_map(campaign, {each.pk: each.mark for each in factions})
    hidden = {each.mark for each in factions if each.hidden and not campaign.revealed}
    are_borders_todays = campaign.revealed or house_rules(campaign).public_borders
    if are_borders_todays:
        owners = list(stored.owners.items())
        hidden -= set(stored.owners.values())
    else:
        owners = [
            (cell, mark) for cell, mark in stored.starting_owners.items() if mark not in hidden
        ]
    news = campaign.bulletins.filter(is_up=True).reverse().values_list("day", "text")
    return Showing(
        campaign=campaign.name,
        phase=Phase(campaign.phase),
        day=campaign.day,
        deadline=campaign.deadline if campaign.is_ticking else None,
        time_zone=campaign.time_zone,
        paused=campaign.phase == Phase.RUNNING and campaign.paused_at is not None,
        locked=campaign.is_overdue,
        board=stored.board,
        underlay=campaign.underlay_address,
        places=list(places_of(campaign).items()),
        owners=owners,
        are_borders_todays=are_borders_todays,
        factions={f.mark: KnownFaction(f.name, f.colour) for f in factions if f.mark not in hidden},
        news=[NewsItem(*each) for each in news],
        scoreboard=scoreboard(StoredWorld(campaign)) if campaign.revealed else None,
    )


def revision_of(campaign: Campaign) -> int:
    """Worked out once after each write to the campaign, however many screens ask."""
    key, version = f"public-screen:{campaign.key}", (campaign.changes, campaign.is_overdue)
    known_at, revision = cache.get(key, (None, 0))
    if known_at != version:
        revision = showing(campaign).revision
        cache.set(key, (version, revision))
    return int(revision)
