"""The GM opens the public screen, and puts news and rumours on it."""

import json

import pytest

from battles.errors import Unreadable
from battles.models import PublicScreen
from battles.rules.campaign.board import Cell
from battles.rules.campaign.places import Place
from battles.services.campaign import places, public_screen
from battles.services.campaign.queries.public_screen import showing
from tests.admin.desk import Desk, alerts, march, words
from tests.campaigns import FRONTIER, live, resolve, roll_back
from tests.long_campaigns import exported, imported

TWO_BATTLES = (
    FRONTIER.replace('"b"]', '"b", "g"]\nhidden = ["g"]').replace(
        "[5, 20, 1, 2]", '[5, 20, 1, 2], route = ["C1", "D1"]'
    )
    + 'ghost = { faction = "g", kind = "army", cell = "E3", stats = [1, 9, 1, 1], route = ["F3"] }'
)


@pytest.fixture
def desk(db):
    return Desk(live(TWO_BATTLES, names={"r": "Reds", "b": "Blues", "g": "Ghosts"}))


@pytest.fixture
def morning(desk):
    resolve(desk.campaign)
    return desk.open("day")


def news(campaign):
    return [each.text for each in showing(campaign).news]


def offered(page):
    return [each.text for each in page.select("#rumours textarea")]


def test_a_campaign_gets_its_link_when_asked_and_the_gm_can_replace_it(desk):
    page = desk.press(desk.open("public_screen"), "Make its link")
    first = page.select_one("a[target]")["href"]
    second = desk.press(page, "Replace the link").select_one("a[target]")["href"]
    assert [desk.client.get(each).status_code for each in (first, second)] == [404, 200]


def test_news_is_published_and_taken_down(desk):
    page = desk.press(desk.open("public_screen"), "Publish", text="A feast\r\n at dusk")
    assert news(desk.campaign) == ["A feast at dusk"]
    desk.press(page, "Take down")
    assert news(desk.campaign) == []


@pytest.mark.parametrize("text", [" ", "x" * 201])
def test_bad_news_is_refused_and_kept_in_its_box(desk, text):
    page = desk.press(desk.open("public_screen"), "Publish", text=text)
    assert alerts(page)
    assert page.textarea.text.strip() == text.strip()
    assert news(desk.campaign) == []


def test_the_oldest_news_makes_way(desk):
    for number in range(public_screen.MOST_BULLETINS + 1):
        public_screen.publish(campaign=desk.campaign, text=str(number))
    assert news(desk.campaign) == [str(n) for n in range(public_screen.MOST_BULLETINS, 0, -1)]


def test_a_rumour_names_no_cell_or_hidden_faction_and_waits_for_the_gm(desk, morning):
    assert sorted(offered(morning)) == [
        "Word of a battle in the east. Blues against an unknown foe.",
        "Word of a battle in the north. Reds against Blues.",
    ]
    assert news(desk.campaign) == []
    places.name_place(campaign=desk.campaign, cell=Cell(1, 0), place=Place("Ford"), by="gm")
    assert "Word of a battle near Ford. Reds against Blues." in offered(desk.open("day"))


def test_each_is_reworded_or_passed_over_and_offered_once(desk, morning):
    page = desk.press(morning, "Publish", text="Smoke")
    assert offered(page) == offered(morning)[1:]
    assert offered(desk.press(page, "Pass over")) == []
    late = desk.press(morning, "Publish", text="Fire")
    assert "passed over already" in alerts(late)[0]
    assert "Not published: Fire" in words(late)
    assert news(desk.campaign) == ["Smoke"]


def test_all_are_passed_over_at_once_and_nothing_new_is_exported(db):
    march(campaign := live())
    resolve(campaign)
    before = exported(campaign)
    desk = Desk(campaign)
    desk.client.post(desk.address("rumour"), {"revision": campaign.revision + 1})
    assert offered(desk.open("day")) == []
    assert json.loads(exported(campaign)) == json.loads(before)


def test_a_rollback_withdraws_that_days_rumours_and_they_are_offered_anew(desk, morning):
    desk.press(morning, "Publish", text="Smoke")
    public_screen.publish(campaign=desk.campaign, text="A feast")
    roll_back(desk.campaign)
    assert showing(desk.campaign).news == [(1, "A feast")]
    resolve(desk.campaign)
    assert alerts(desk.press(morning, "Publish", text="From an old page"))
    assert offered(desk.open("day")) == offered(morning)


def test_an_export_keeps_the_news_and_not_the_link(desk, morning):
    desk.press(morning, "Publish", text="Smoke")
    public_screen.publish(campaign=desk.campaign, text="A feast")
    file = exported(desk.campaign)
    assert PublicScreen.objects.get().secret.encode() not in file
    assert showing(imported(file)).news == [(2, "A feast"), (1, "Smoke")]
    twice = json.loads(file)
    twice["news"] *= 2
    with pytest.raises(Unreadable, match="news"):
        imported(json.dumps(twice).encode())


def test_the_key_to_the_borders_leaves_out_a_faction_that_has_none(desk):
    desk.press(desk.open("factions"), "Add the faction", name="Latecomers")
    page = desk.press(desk.open("public_screen"), "Make its link")
    key = desk.visit(page.select_one("a[target]")["href"]).select(".wall-key li > span")
    assert [words(each) for each in key] == ["Reds", "Blues"]
