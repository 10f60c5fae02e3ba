"""When the computer takes its turn in a live campaign."""

from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.models import Action, Faction, PlayedBy
from battles.rules.campaign.computer.aims import Style
from battles.rules.campaign.computer.turn import orders_for
from battles.rules.campaign.orders import Means
from battles.rules.campaign.state import Treaty
from battles.services.campaign import computer, orders, phases
from battles.services.campaign.setup import roles
from tests import drafts
from tests.admin.desk import account, ask, march
from tests.campaigns import (
    FRONTIER,
    briefing,
    faction,
    fresh,
    large_case,
    live,
    orders_of,
    resolve,
    roll_back,
    seat,
    state,
)

pytestmark = pytest.mark.django_db


def against_the_computer(text=FRONTIER):
    return live(text, played_by={"b": PlayedBy.RAID})


def hand_to_the_computer(campaign, mark, played_by=PlayedBy.RAID):
    absent = faction(campaign, mark)
    roles.set_role(faction=absent, played_by=played_by, wild=False, hidden=False, by="gm")


def step(service, campaign):
    service(campaign=campaign, revision=fresh(campaign).revision, by="gm")


def test_it_scouts_and_gives_orders_from_its_view_as_each_day_begins():
    campaign = against_the_computer()
    for _day in range(3):
        view = briefing(campaign, "b").view
        assert view.units["blue"].scouted
        assert view.orders.moves == orders_for(view, Style.RAIDER).moves != {}
        assert not briefing(campaign, "r").view.orders.moves
        resolve(campaign)


def test_its_purchases_are_made_under_the_factions_own_numbers():
    campaign = against_the_computer(FRONTIER.replace("[units]", "rules.upkeep = 0\n[units]"))
    bought = orders_of(campaign).purchases
    assert sorted(each.number for each in bought) == list(range(1, len(bought) + 1))
    resolve(campaign)
    raised = [unit for unit in state(campaign).units.values() if unit.id.startswith("b~")]
    assert [unit.name for unit in raised] == [f"Army {unit.id[2:]}" for unit in raised] != []


def test_the_gm_may_change_its_orders_and_a_rollback_keeps_them():
    campaign = against_the_computer()
    orders.hold(seat=seat(campaign, "b", gm="gm"), unit="blue")
    before = state(campaign), orders_of(campaign)
    resolve(campaign)
    assert state(campaign).units["blue"].cell == before[0].units["blue"].cell
    roll_back(campaign)
    assert (state(campaign), orders_of(campaign)) == before


def test_its_turn_tells_an_enemy_nothing():
    campaign = live()
    before = briefing(campaign, "r")
    hand_to_the_computer(campaign, "b")
    assert orders_of(campaign).moves
    assert briefing(campaign, "r") == before


def test_it_takes_over_an_absent_faction_at_once_and_keeps_only_its_requests():
    campaign = live(FRONTIER.replace("[units]", 'stances = [["r", "b", "peace"]]\n[units]'))
    assert briefing(campaign, "b").view.offers == {"r": Treaty.PEACE}
    march(campaign)
    ask(campaign)
    orders.withhold_upkeep(seat=seat(campaign, "r"), withhold=True)
    [request] = orders_of(campaign).improvements

    hand_to_the_computer(campaign, "r", PlayedBy.GUARD)

    given = orders_of(campaign)
    assert "red" not in given.moves
    assert (given.withholding, given.stances) == (frozenset(), {})
    assert [each for each in given.improvements if each.means is not Means.COINS] == [request]


def test_it_places_its_units_and_gives_orders_when_the_campaign_starts():
    campaign = drafts.shores(account())
    drafts.enrol(campaign, "red", "Guard", "A1")
    drafts.enrol(campaign, "blue", "Watch")
    assert phases.blockers(campaign)
    Faction.objects.filter(mark="blue").update(played_by=PlayedBy.RAID)
    assert not phases.blockers(campaign)

    step(phases.start, campaign)

    dawn = state(campaign)
    assert dawn.owners[dawn.units["blue~1"].cell] == "blue"
    assert list(orders_of(campaign).moves) == ["blue~1"]


def test_it_gives_no_orders_after_the_last_day_until_the_campaign_is_reopened():
    campaign = against_the_computer(FRONTIER.replace("[units]", "rules.last_day = 1\n[units]"))
    resolve(campaign)
    assert not orders_of(campaign).moves
    step(phases.reopen, campaign)
    assert orders_of(campaign).moves


def test_a_fault_costs_that_faction_its_turn_and_nothing_else(monkeypatch):
    campaign = live(played_by={"r": PlayedBy.RAID, "b": PlayedBy.RAID})
    take_turn = computer.take_turn

    def failing_for_red(mark, *rest):
        """It fails late, when red's looks have been saved already."""
        scouted, given = take_turn(mark, *rest)
        return scouted, replace(given, moves={"ghost": None}) if mark == "r" else given

    monkeypatch.setattr(computer, "take_turn", failing_for_red)
    resolve(campaign)

    dawn = state(campaign)
    assert dawn.day == 2
    assert {unit.faction for unit in dawn.units.values() if unit.scouted} == {"b"}
    assert {dawn.units[unit].faction for unit in orders_of(campaign).moves} == {"b"}
    assert campaign.journal.get(action=Action.COMPUTER_FAILED).subject == "r"


def test_its_turn_makes_no_query_for_each_unit():
    counts = []
    for units in 6, 24:
        campaign = live(large_case(units=units, side=12, factions=2))
        with CaptureQueriesContext(connection) as queries:
            hand_to_the_computer(campaign, "f0")
        counts.append(len(queries))
    assert counts[1] <= counts[0] + 2, "a kind of order that one lacks may save it a query"
