import pytest

from battles.errors import Refusal
from battles.models import Phase
from battles.services.campaign import orders, phases
from battles.services.campaign.queries.reports import FactionReports
from tests.campaigns import (
    briefing,
    cell,
    faction,
    fresh,
    live,
    resolve,
    seat,
)

pytestmark = pytest.mark.django_db


def test_only_a_reveal_shows_everything_and_reopening_hides_it():
    campaign = live()
    orders.move(seat=seat(campaign, "b"), unit="blue", waypoints=[cell(campaign, "E1")])
    resolve(campaign)

    def step(service):
        service(campaign=campaign, revision=fresh(campaign).revision, by="gm")
        told = {event.faction for event in FactionReports(faction(campaign, "r")).of(1)}
        return briefing(campaign, "r").truth is not None, "b" in told

    with pytest.raises(Refusal, match="running"):
        step(phases.reveal)
    assert step(phases.end) == (False, False)
    with pytest.raises(Refusal, match="has ended"):
        orders.hold(seat=seat(campaign, "r"), unit="red")
    assert step(phases.reveal) == (True, True)
    assert step(phases.reopen) == (False, False)


def test_two_factions_may_choose_one_cell_and_the_gm_must_settle_it():
    campaign = live("""
        factions = ["r", "b"]
        terrain = ". ~ .\\n~ ~ ~"
        owners = "r . b\\n. . ."
        units.red = { faction = "r", kind = "ship", cell = "A2", stats = [1, 1, 1, 1] }
        units.blue = { faction = "b", kind = "ship", cell = "C2", stats = [1, 1, 1, 1] }
    """)
    phases.back_to_setup(campaign=campaign, revision=0, by="gm")
    campaign.units.update(territory=None)
    assert [each.unit.name for each in briefing(campaign, "r").unplaced] == ["red"]
    assert phases.blockers(campaign)[0] == "red (r) has not been placed."
    with pytest.raises(Refusal, match="C2 is not yours"):
        orders.place(seat=seat(campaign, "r"), unit="red", cell=cell(campaign, "C2"))

    for mark, unit in [("r", "red"), ("b", "blue")]:
        orders.place(seat=seat(campaign, mark), unit=unit, cell=cell(campaign, "B1"))
    with pytest.raises(Refusal, match="B1 is taken by red"):
        phases.start(campaign=campaign, revision=1, by="gm")

    orders.place(seat=seat(campaign, "b"), unit="blue", cell=cell(campaign, "B2"))
    phases.start(campaign=campaign, revision=1, by="gm")
    assert fresh(campaign).phase == Phase.RUNNING
