"""Previewing, resolving and rolling back a day."""

import hashlib
import json
import logging
from dataclasses import replace
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.formats.export.days import WholeDay
from battles.formats.export.records import StateRecord, to_json
from battles.models import Action, AtDeadline, Campaign, Phase
from battles.rules.campaign.day import Dusk, resolve
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.score import is_over
from battles.rules.campaign.state import State
from battles.services.campaign import computer
from battles.services.campaign.changes import changing, save_new_revision, unlocked
from battles.services.campaign.givers import all_givers, save_givers, still_standing
from battles.services.campaign.journal import log
from battles.services.campaign.notes import notify_of_rollback
from battles.services.campaign.public_screen import withdraw_rumours
from battles.services.campaign.storage.days import store_day, take_back_day
from battles.services.campaign.storage.orders import load_orders, one_of, replace_orders
from battles.services.campaign.storage.state import StoredWorld
from battles.services.campaign.strangers import reintroduce
from battles.services.campaign.timetable import next_deadline

logger = logging.getLogger(__name__)


class ResolverFailed(Refusal):
    """The rules raised an exception while playing a day."""


class PlayedDay(NamedTuple):
    dawn: State
    orders: Orders
    rules: HouseRules
    dusk: Dusk

    @property
    def fingerprint(self) -> str:
        """A hash of all that decides the day's outcome. Scouting and generals do not."""
        units = {
            key: replace(unit, scouted=(), general=None) for key, unit in self.dawn.units.items()
        }
        dawn = StateRecord.of(replace(self.dawn, units=units, sightings={}, met={}))
        inputs = json.dumps(to_json([dawn, self.orders, self.rules]))
        return hashlib.sha256(inputs.encode()).hexdigest()


def preview(*, campaign: Campaign) -> PlayedDay:
    """The day as it would go if it were resolved now. Nothing is written."""
    with unlocked(campaign, Phase.RUNNING) as campaign:
        return _play(StoredWorld(campaign))


def resolve_day(
    *, campaign: Campaign, revision: int, fingerprint: str | None = None, by: str = ""
) -> PlayedDay:
    """Resolve today. With a preview's `fingerprint`, refuse if the outcome may differ from it."""
    everyone = campaign.factions.all()
    with changing(campaign, Phase.RUNNING, revision=revision, known_to=everyone) as campaign:
        world = StoredWorld(campaign)
        outcome = _play(world)
        dawn, orders, rules, dusk = outcome
        if fingerprint is not None and fingerprint != outcome.fingerprint:
            raise Stale(_("Orders have changed since the preview, so the day was not resolved."))
        day = WholeDay(
            dawn=dawn,
            orders=orders,
            rules=rules,
            saved=[mark for mark, faction in world.factions.items() if faction.saved],
            ready=[mark for mark, faction in world.factions.items() if faction.ready],
            dusk=dusk.state,
            givers=all_givers(world.factions.values()),
        )
        store_day(campaign, day, dusk.events)
        log(campaign, Action.RESOLVED, by=by)
        world.save(dusk.state)
        replace_orders(world, dusk.standing)
        save_givers(world.factions.values(), still_standing(day.givers, dusk.standing))
        campaign.factions.update(saved=False, ready=False)
        if is_over(dusk.state, rules):
            campaign.phase, campaign.revealed = Phase.ENDED, rules.reveal_at_end
            log(campaign, Action.ENDED, by="")
        else:
            computer.give_orders(campaign, world.factions.values())
        begin_day(campaign, paused=campaign.paused_at is not None)
        return outcome


def roll_back(*, campaign: Campaign, revision: int, by: str = "") -> int:
    """Return to the moment before the last day was resolved, and give that day's number."""
    everyone = campaign.factions.all()
    with changing(campaign, Phase.RUNNING, revision=revision, known_to=everyone) as campaign:
        day = take_back_day(campaign)
        if not day:
            raise Refusal(_("No day has been resolved, so there is none to roll back."))
        world = StoredWorld(campaign)
        world.save(_with_newcomers(day.dawn, world.state))
        replace_orders(world, day.orders)
        save_givers(world.factions.values(), day.givers)
        campaign.factions.update(saved=one_of(day.saved), ready=one_of(day.ready))
        log(campaign, Action.ROLLED_BACK, by=by)
        notify_of_rollback(campaign)
        withdraw_rumours(campaign)
        reintroduce(campaign)
        # Left running, the clock could resolve the same mistake again.
        automatic = campaign.resolve_when_ready or campaign.at_deadline == AtDeadline.RESOLVE
        begin_day(campaign, paused=automatic or campaign.paused_at is not None)
        return day.dawn.day


def begin_day(campaign: Campaign, *, paused: bool) -> None:
    now = timezone.now()
    campaign.deadline = next_deadline(campaign, now)
    campaign.paused_at = now if paused else None
    save_new_revision(campaign)


def _with_newcomers(dawn: State, now: State) -> State:
    """A faction that was added since `dawn` stays, with nothing."""
    newcomers = now.factions[len(dawn.factions) :]
    return replace(
        dawn,
        factions=now.factions,
        treasury={**dawn.treasury, **dict.fromkeys(newcomers, 0)},
        wild=dawn.wild | now.wild.intersection(newcomers),
        hidden=dawn.hidden | now.hidden.intersection(newcomers),
    )


def _play(world: StoredWorld) -> PlayedDay:
    dawn, orders = world.state, load_orders(world)
    try:
        return PlayedDay(dawn, orders, world.rules, resolve(dawn, orders, world.rules))
    except Exception as fault:
        logger.exception("Day %s could not be resolved", dawn.day)
        message = _("The day could not be resolved, and nothing was changed. The cause: %(cause)s")
        raise ResolverFailed(message % {"cause": repr(fault)}) from fault
