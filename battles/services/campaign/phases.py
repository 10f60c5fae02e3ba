"""Starting and ending a campaign, taking either back, and deleting it."""

from collections import defaultdict
from dataclasses import replace

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.formats.export.house_rules import rules_by_name
from battles.models import Action, Campaign, Phase, Sighting
from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import check_standing
from battles.rules.campaign.errors import Illegal
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.units import Unit
from battles.services.campaign import computer
from battles.services.campaign.changes import changing, locked, save_new_revision
from battles.services.campaign.days import begin_day
from battles.services.campaign.journal import log
from battles.services.campaign.storage.orders import replace_orders
from battles.services.campaign.storage.state import StoredWorld, house_rules
from battles.services.campaign.strangers import reintroduce


def blockers(campaign: Campaign) -> list[str]:
    """What must be settled before day 1."""
    world = StoredWorld(campaign)
    found = [] if world.factions else [_("There are no factions yet.")]
    if world.factions and not world.unit_rows:
        found.append(_("There are no units yet."))
    occupants: defaultdict[Cell, list[Unit]] = defaultdict(list)
    chosen = computer.chosen_cells(world)
    for row in world.unit_rows:
        who = {"unit": row.name, "faction": world.names[world.marks[row.faction_id]]}
        cell = chosen.get(row.key)
        if not (unit := world.unit(row, cell) if cell else world.state.units.get(row.key)):
            if world.marks[row.faction_id] in world.state.hidden:
                found.append(_("%(unit)s (%(faction)s) is hidden, so you must place it.") % who)
            else:
                found.append(_("%(unit)s (%(faction)s) has not been placed.") % who)
            continue
        try:
            check_standing(world.board, unit, occupants[unit.cell])
        except Illegal as error:
            found.append(_("%(unit)s (%(faction)s): %(cause)s") % {**who, "cause": explain(error)})
        occupants[unit.cell].append(unit)
    return found


def start(*, campaign: Campaign, revision: int, by: str) -> None:
    with changing(campaign, Phase.SETUP, revision=revision) as campaign:
        if found := blockers(campaign):
            raise Refusal(_("The campaign cannot start yet. %(cause)s") % {"cause": found[0]})
        computer.place_units(campaign)
        campaign.territories.update(starting_owner=F("owner"))
        campaign.units.update(deployed=True)
        campaign.factions.update(saved=False, ready=False)
        campaign.phase = Phase.RUNNING
        log(campaign, Action.STARTED, by=by)
        if campaign.deadline and campaign.deadline > timezone.now():
            save_new_revision(campaign)
        else:
            begin_day(campaign, paused=False)
        computer.give_orders(campaign, campaign.factions.all())


def back_to_setup(*, campaign: Campaign, revision: int, by: str) -> None:
    """Take the start back. Day 1's orders and sightings are dropped; the units keep their cells."""
    with changing(campaign, Phase.RUNNING, revision=revision) as campaign:
        if campaign.days.filter(undone=False).exists():
            raise Refusal(_("Roll back to day 1 first."))
        replace_orders(StoredWorld(campaign), Orders())
        Sighting.objects.filter(faction__campaign=campaign).delete()
        campaign.territories.update(starting_owner=F("owner"))
        campaign.units.update(deployed=False, scouted=[])
        campaign.factions.update(saved=False, ready=False, met=[])
        reintroduce(campaign)
        campaign.phase, campaign.paused_at = Phase.SETUP, None
        log(campaign, Action.BACK_TO_SETUP, by=by)
        save_new_revision(campaign)


def end(*, campaign: Campaign, revision: int, by: str) -> None:
    with changing(campaign, Phase.RUNNING, revision=revision) as campaign:
        campaign.phase = Phase.ENDED
        log(campaign, Action.ENDED, by=by)
        save_new_revision(campaign)


def reveal(*, campaign: Campaign, revision: int, by: str) -> None:
    """Show every faction the true map, and every day's whole report."""
    with changing(campaign, Phase.ENDED, revision=revision) as campaign:
        campaign.revealed = True
        log(campaign, Action.REVEALED, by=by)
        save_new_revision(campaign)


def delete_campaign(*, campaign: Campaign) -> None:
    """The one change that cannot be taken back."""
    with locked(campaign) as campaign:
        campaign.delete()


def reopen(*, campaign: Campaign, revision: int, by: str) -> None:
    """Take the end back, and with it any last day. What was revealed is hidden again."""
    with changing(campaign, Phase.ENDED, revision=revision) as campaign:
        campaign.phase, campaign.revealed = Phase.RUNNING, False
        rules = house_rules(campaign)
        campaign.house_rules = rules_by_name(replace(rules, last_day=None))
        log(campaign, Action.REOPENED, by=by, changes={"last_day": (rules.last_day, None)})
        begin_day(campaign, paused=campaign.paused_at is not None)
        computer.give_orders(campaign, campaign.factions.filter(saved=False))
