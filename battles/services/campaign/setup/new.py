"""Three ways to a new campaign: from nothing, from an earlier one, and the demo."""

from dataclasses import replace

from django.contrib.auth.models import User
from django.db import transaction

from battles.errors import Refusal
from battles.models import Action, Campaign
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board
from battles.rules.campaign.house import LIVELY, HouseRules
from battles.rules.campaign.state import State
from battles.services.campaign.demo import found_demo
from battles.services.campaign.founding import add_cells, new_campaign
from battles.services.campaign.generals import appoint
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name
from battles.services.campaign.setup.maps import blank_board
from battles.services.campaign.setup.recruits import Recruit, Recruiter, as_recruit
from battles.services.campaign.storage.days import first_day
from battles.services.campaign.storage.factions import save_factions
from battles.services.campaign.storage.generals import generals_of
from battles.services.campaign.storage.state import StoredWorld, save_places
from battles.services.campaign.underlay import load_underlay, store_underlay
from battles.services.transactions import reading


@transaction.atomic
def create(*, name: str, alphabet: Alphabet, width: int, height: int, master: User) -> Campaign:
    """A map of unowned land, with no factions yet."""
    board = blank_board(width, height, alphabet)
    campaign = _new(name, board, LIVELY, master)
    add_cells(campaign, board, owners={}, starting_owners={})
    return campaign


def copy(*, source: Campaign, name: str, placed: bool, master: User) -> Campaign:
    """`source` as it stood on day 1, with new links, and its units `placed` or not."""
    with reading():
        world = StoredWorld(Campaign.objects.get(pk=source.pk))
        dawn, rules, recruits = _on_day_one(world)
        picture = load_underlay(world.campaign)
    with transaction.atomic():
        campaign = _new(name, dawn.board, rules, master, time_zone=world.campaign.time_zone)
        factions = {
            old.mark: campaign.factions.create(
                mark=old.mark, name=old.name, colour=old.colour, played_by=old.played_by
            )
            for old in world.factions.values()
            if old.mark in dawn.factions
        }
        save_factions(factions.values(), replace(dawn, met={}))
        save_places(campaign, dawn.places)
        if picture:
            store_underlay(campaign, picture)
        add_cells(campaign, dawn.board, owners=dawn.owners, starting_owners=dawn.owners)
        numbers = {
            (old.faction, old.number): appoint(new, old.name, observer=old.observer).number
            for old in generals_of(source)
            if (new := factions.get(old.faction))
        }
        recruiter = Recruiter(campaign)
        for mark, original in recruits:
            recruit = original._replace(general=numbers.get((mark, original.general or 0)))
            try:
                recruiter.add(factions[mark], recruit if placed else recruit._replace(cell=None))
            except Refusal:  # two factions had chosen one cell
                recruiter.add(factions[mark], recruit._replace(cell=None))
        recruiter.save()
        return campaign


@transaction.atomic
def try_demo(*, master: User) -> Campaign:
    campaign = found_demo(by=master.username)
    campaign.masters.add(master)
    return campaign


def _new(name: str, board: Board, rules: HouseRules, master: User, **more: str) -> Campaign:
    campaign = new_campaign(checked_name(name), board, rules, **more)
    campaign.masters.add(master)
    log(campaign, Action.CREATED, by=master.username)
    return campaign


def _on_day_one(world: StoredWorld) -> tuple[State, HouseRules, list[tuple[str, Recruit]]]:
    """Each unit comes with its faction's mark."""
    if day := first_day(world.campaign):
        units = day.dawn.units.values()
        recruits = [(u.faction, Recruit(u.name, u.kind, u.stats, u.cell, u.general)) for u in units]
        return day.dawn, day.rules, recruits
    recruits = [(world.marks[row.faction_id], as_recruit(world, row)) for row in world.unit_rows]
    return world.state, world.rules, recruits
