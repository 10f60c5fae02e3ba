"""All that a faction's pages may show, as plain data. They get this, and never a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from battles.models import AtDeadline, Campaign, Faction, Phase
from battles.rules.campaign.knowledge import View, view_of
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.score import is_out
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Badge, Kind, Stats
from battles.services.campaign.queries.command import Command, command_of
from battles.services.campaign.queries.notices import Notice, notices_for
from battles.services.campaign.queries.scoreboard import Scoreboard, scoreboard
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld
from battles.services.transactions import reading


class Unplaced(NamedTuple):
    unit: Badge
    stats: Stats


@dataclass(frozen=True, kw_only=True)
class Briefing:
    campaign: str
    phase: Phase
    names: Mapping[str, str]  # of the factions that it knows of, by mark
    colours: Mapping[str, int]
    underlay: str  # the address of the GM's picture of the world, if there is one
    deadline: datetime | None  # None while paused
    at_deadline: AtDeadline
    time_zone: str
    paused: bool
    locked: bool
    revision: int  # the campaign's, which forms send back

    key: str
    signal: int  # the faction's own revision, which its phones follow
    serial: int  # the last number given to a unit or purchase
    ready: bool
    view: View
    unplaced: Sequence[Unplaced]
    command: Command
    notices: Sequence[Notice]  # newest first

    scoreboard: Scoreboard | None  # only once the campaign has ended
    truth: State | None  # only once the GM has revealed everything

    @property
    def is_out(self) -> bool:
        return self.phase == Phase.RUNNING and is_out(self.view, self.view.faction)


def brief(faction: Faction) -> Briefing:
    """As things stand now, however long ago `faction` was read."""
    with reading():
        campaign = Campaign.objects.get(pk=faction.campaign_id)
        world = StoredWorld(campaign, seen_by=faction, all_units=campaign.revealed)
        return _briefing(world, load_orders(world), world.factions[faction.mark])


def brief_all(campaign: Campaign) -> dict[Faction, Briefing]:
    world = StoredWorld(campaign)
    orders = load_orders(world)
    return {faction: _briefing(world, orders, faction) for faction in world.factions.values()}


def _briefing(world: StoredWorld, orders: Orders, faction: Faction) -> Briefing:
    campaign, view = world.campaign, view_of(faction.mark, world.state, orders, world.rules)
    known = [world.factions[mark] for mark in view.factions]
    if campaign.revealed:
        known += [each for each in world.factions.values() if each not in known]
    return Briefing(
        campaign=campaign.name,
        phase=Phase(campaign.phase),
        names={each.mark: each.name for each in known},
        colours={each.mark: each.colour for each in known},
        underlay=campaign.underlay_address,
        deadline=campaign.deadline if campaign.is_ticking else None,
        at_deadline=AtDeadline(campaign.at_deadline),
        time_zone=campaign.time_zone,
        paused=campaign.paused_at is not None,
        locked=campaign.is_overdue,
        revision=campaign.revision,
        key=faction.key,
        signal=faction.revision,
        serial=faction.serial,
        ready=faction.ready,
        view=view,
        unplaced=[
            Unplaced(Badge(row.key, row.name, faction.mark, Kind(row.kind)), row.stats)
            for row in world.unit_rows
            if row.faction_id == faction.pk and not row.territory_id
        ],
        command=command_of(world, faction),
        notices=notices_for(faction, view, known),
        scoreboard=scoreboard(world) if campaign.phase == Phase.ENDED else None,
        truth=world.state if campaign.revealed else None,
    )
