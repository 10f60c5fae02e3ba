from dataclasses import replace

import pytest

from battles.errors import Refusal
from battles.models import Campaign, Phase
from battles.rules.campaign.house import STANDARD
from battles.services.campaign import orders
from battles.services.campaign.rulings import set_house_rules
from battles.services.campaign.setup import details, new
from battles.services.campaign.storage.state import house_rules
from tests.admin.desk import account
from tests.campaigns import cell, fresh, live, resolve, seat, state
from tests.drafts import blank, cells_of_units, drawn, enrol, revisions


def copy(source, gm, placed=True):
    return new.copy(source=source, name="Again", placed=placed, master=gm)


def test_a_new_campaign_is_blank_land_and_its_makers_own(gm):
    campaign = blank(gm, width=3, height=2)
    assert drawn(campaign) == [". . .", ". . ."]
    assert (campaign.phase, [*campaign.masters.all()]) == (Phase.SETUP, [gm])
    assert [(entry.action, entry.by) for entry in campaign.journal.all()] == [("created", "gm")]


@pytest.mark.parametrize("wrong", [{"width": 0}, {"height": 51}, {"name": " "}, {"name": "x" * 41}])
def test_a_campaign_past_the_limits_is_refused(gm, wrong):
    with pytest.raises(Refusal) as refusal:
        blank(gm, **wrong)
    assert [refusal.value.field] == [*wrong]
    assert not Campaign.objects.exists()


def test_a_copy_is_of_the_first_dawn_with_new_links(gm):
    source = live()
    set_house_rules(campaign=source, rules=replace(STANDARD, income=3), by="gm")
    first, cells = state(source), cells_of_units(source)
    orders.move(seat=seat(source, "r"), unit="red", waypoints=[cell(source, "C1")])
    resolve(source)
    set_house_rules(campaign=source, rules=replace(STANDARD, income=9), by="gm")
    assert state(source).treasury != first.treasury

    again = copy(source, gm)
    copied = state(again)
    assert (again.phase, copied.day, house_rules(again).income) == (Phase.SETUP, 1, 3)
    assert (copied.board, copied.owners, copied.treasury) == (
        first.board,
        first.owners,
        first.treasury,
    )
    assert cells_of_units(again) == cells
    assert not again.factions.filter(secret__in=source.factions.values("secret")).exists()
    assert set(cells_of_units(copy(source, gm, placed=False)).values()) == {None}


def test_a_copy_of_a_draft_keeps_unplaced_units_and_settles_a_shared_cell(gm, campaign):
    enrol(campaign, "red", "First", "C1")
    enrol(campaign, "blue", "Second", "E1")
    enrol(campaign, "blue", "Waiting")
    campaign.units.filter(name="Second").update(territory=campaign.units.first().territory)
    assert cells_of_units(copy(campaign, gm)) == {"First": "C1", "Second": None, "Waiting": None}


def test_renaming_wakes_all_and_is_logged_once(campaign):
    before = revisions(campaign)
    for _ in range(2):
        details.change_details(campaign=campaign, name=" New  name ", by="gm")
    assert fresh(campaign).name == "New name"
    assert revisions(campaign) == {mark: number + 1 for mark, number in before.items()}
    assert campaign.journal.filter(action="details").get().changes == {"name": ["Test", "New name"]}


def test_only_an_active_gm_is_added_and_only_by_the_exact_name(campaign):
    account("Anna"), account("gone", is_active=False), account("guest", is_staff=False)
    for wrong in ["anna", "Ann", "gone", "guest"]:
        with pytest.raises(Refusal, match="No game master has"):
            details.add_master(campaign=campaign, username=wrong, by="gm")
    details.add_master(campaign=campaign, username="Anna", by="gm")
    details.remove_master(campaign=campaign, username="gm", by="gm")
    with pytest.raises(Refusal, match="at least one"):
        details.remove_master(campaign=campaign, username="Anna", by="Anna")
    assert campaign.masters.get().username == "Anna"
