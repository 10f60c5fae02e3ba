"""Three ways to a new campaign: from nothing, from an earlier one, and the demo.

Each takes the random `token` of its form, so that the same form sent again finds the same campaign.
"""

from collections.abc import Callable

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac

from battles.errors import Refusal
from battles.models import Action, Campaign, Faction
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board
from battles.rules.campaign.house import STANDARD, HouseRules
from battles.rules.campaign.state import State
from battles.services.campaign.changes import locked
from battles.services.campaign.demo import found_demo
from battles.services.campaign.founding import add_cells, new_campaign
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name
from battles.services.campaign.setup.maps import blank_board
from battles.services.campaign.setup.recruits import Recruit, Recruiter, as_recruit
from battles.services.campaign.storage.days import first_day
from battles.services.campaign.storage.state import StoredWorld


def create(
    *, token: str, name: str, alphabet: Alphabet, width: int, height: int, master: User
) -> Campaign:
    """A map of nobody's land, with no factions yet."""

    def make() -> Campaign:
        board = blank_board(width, height, alphabet)
        campaign = _new(name, board, STANDARD, master)
        add_cells(campaign, board, owners={}, starting_owners={})
        return campaign

    return _once(make, master, token, name, alphabet.value, width, height)


def copy(*, token: str, source: Campaign, name: str, placed: bool, master: User) -> Campaign:
    """`source` as it stood at its first dawn, with new links, and its units `placed` or not."""

    def make() -> Campaign:
        with locked(source) as fresh:
            world = StoredWorld(fresh)
            dawn, recruits = _first_dawn(world)
        campaign = _new(name, dawn.board, world.rules, master, time_zone=fresh.time_zone)
        factions = {
            mark: Faction.objects.create(
                campaign=campaign,
                mark=mark,
                name=old.name,
                colour=old.colour,
                treasury=dawn.treasury[mark],
            )
            for mark, old in world.factions.items()
        }
        add_cells(campaign, dawn.board, owners=dawn.owners, starting_owners=dawn.owners)
        recruiter = Recruiter(campaign)
        for mark, recruit in recruits:
            try:
                recruiter.add(factions[mark], recruit if placed else recruit._replace(cell=None))
            except Refusal:  # two factions had chosen one cell
                recruiter.add(factions[mark], recruit._replace(cell=None))
        recruiter.save()
        return campaign

    return _once(make, master, token, name, source.pk, placed)


def try_demo(*, token: str, master: User) -> Campaign:
    return _once(lambda: found_demo(by=master.username), master, token)


def _once(make: Callable[[], Campaign], master: User, *form: object) -> Campaign:
    key = salted_hmac("new campaign", ascii((master.pk, *form))).hexdigest()[:32]
    made = Campaign.objects.filter(key=key)
    try:
        with transaction.atomic():
            if not made.exists():
                campaign = make()
                campaign.key = key
                campaign.save(update_fields=["key"])
                campaign.masters.add(master)
    except IntegrityError:
        if not made.exists():  # otherwise the first tap has just won the race
            raise
    return made.get()


def _new(name: str, board: Board, rules: HouseRules, master: User, **more: str) -> Campaign:
    campaign = new_campaign(checked_name(name), board, rules, **more)
    log(campaign, Action.CREATED, by=master.username)
    return campaign


def _first_dawn(world: StoredWorld) -> tuple[State, list[tuple[str, Recruit]]]:
    if day := first_day(world.campaign):
        units = day.dawn.units.values()
        return day.dawn, [(u.faction, Recruit(u.name, u.kind, u.stats, u.cell)) for u in units]
    return world.state, [(world.marks[r.faction_id], as_recruit(world, r)) for r in world.unit_rows]
