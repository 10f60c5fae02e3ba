import csv
from urllib.parse import parse_qs, urlsplit

import pytest

from battles.models import Action, Campaign
from battles.services.campaign import rulings
from battles.views.campaign.faction import faction_page
from tests.campaigns import FRONTIER, faction, large_case, live, orders_of, resolve, roll_back
from tests.views.campaign.phones import SCREENS, Phone, soup, words


def test_a_unit_shows_its_working_and_its_reach(red):
    page = red.get(show="unit", unit="red")
    rows = [row.get_text(" ") for row in soup(page).select(".play-working tbody tr")]
    assert rows == [
        "stored 5 20 1 2",
        "land +1 0 +1 −1",
        "own territory +1 +1 0 +1",
        "effective 7 21 2 2",
    ]
    assert words(page, "#play-panel details p") == "A1, A2, A3, B2, B3, C1, C2, C3, D1, D2, D3"


def test_the_treasury_says_who_is_free_and_who_will_starve(game, red):
    red.send("raise")
    resolve(game)
    page = words(red.get(show="treasury"))
    assert "Free: red, boat Paid for: Levy Nobody will starve." in page
    assert words(red.get(show="treasury"), ".play-ledger td") == "10 −1 9"
    assert "Levy will starve: 1/1/1/1 → 1/0/1/1." in words(red.send("withhold"))
    assert "1 unit will starve tonight." in words(red.get())


def test_a_unit_with_no_order_is_attacked_and_its_owner_reads_why(game, red):
    red.send("move", route="D1")
    resolve(game)
    resolve(game)
    report = words(Phone(game, "b").get(show="reports", day=1), ".report")
    assert "Battle at D1, attacked from C1" in report
    assert "Army (Reds): a strike of 7" in report
    assert "Fights in the battle at D1: defence 20 → 6." in report


def test_what_if_uses_only_what_was_seen_and_then_what_was_fought(game, red):
    def asked():
        link = soup(red.get(show="unit", unit="red")).select_one("[href^='/clash/']")
        assert link.text == "D1: army (Blues)"
        return red.client.get(link["href"]), parse_qs(urlsplit(link["href"]).query)

    red.send("scout", cell="D1")
    page, scouted = asked()
    assert not soup(page).select(".battle-blows")
    red.send("move", route="D1")
    resolve(game)
    page, fought = asked()
    assert soup(page).select(".battle-blows")
    assert len(fought) > len(scouted)


def test_the_rules_have_the_campaigns_own_numbers(red):
    Campaign.objects.update(house_rules={"unit_price": 777})
    assert "777" in words(red.get(show="rules"), ".rules")


def test_a_rollback_is_told_on_every_screen(game, red):
    resolve(game)
    roll_back(game)
    for screen in SCREENS[:6]:
        assert "took day 1 back" in words(red.get(**screen), "[data-news]:not([hidden])")


def test_a_day_reached_again_after_two_rollbacks_is_simply_a_new_day(game, red):
    for step in resolve, resolve, roll_back, roll_back, resolve:
        step(game)
    assert "Day 2 has begun." in words(red.get(), "[data-news]")


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1"])
def test_names_stay_text_in_pages_and_spreadsheets(db, name):
    game = live(name=name, names={"r": name})
    game.units.update(name=name)
    red = Phone(game)
    rulings.send_note(campaign=game, faction=None, text=name, by="gm")
    red.send("move", route="D1")
    resolve(game)
    red.send("raise", name=name)
    red.send("improve", means="diplomacy", deed=name)
    for screen in SCREENS:
        assert b"<b>x" not in red.get(**screen).content
    assert name in words(red.get(), ".play-units")
    sheet = red.client.get(f"{red.home}reports.csv").content.decode("utf-8-sig")
    cells = [cell for row in csv.reader(sheet.splitlines()) for cell in row]
    assert name in [cell.removeprefix("'") for cell in cells]
    assert not [cell for cell in cells if cell.startswith("=")]


def test_an_id_of_any_shape_can_be_opened(db):
    red = Phone(live(FRONTIER.replace("red =", '"a&b #ж" =')))
    opened = red.client.get(red.home + soup(red.get()).select_one(".play-units a")["href"])
    scouting = red.client.get(red.home + soup(opened).select(".play-modes a")[1]["href"])
    assert "a&b #ж" in words(scouting, "h2")


def test_no_screen_of_a_large_campaign_takes_over_12_queries(db, django_assert_max_num_queries):
    game = live(large_case(units=60, side=14, factions=3))
    for _ in range(3):
        resolve(game)
    phone = Phone(game, "f0")
    unit = faction(game, "f0").units.first().key
    for show in "map", "unit", "scout", "improve", "raise", "treasury", "reports":
        with django_assert_max_num_queries(12):
            assert phone.get(show=show, unit=unit).status_code == 200


def test_the_page_can_be_mounted_for_a_gm_to_give_orders(game, rf):
    order = {"order": "move", "revision": game.revision, "unit": "red", "route": "C1"}
    faction_page(rf.post("/", order), faction(game, "r"), gm="gm")
    assert "red" in orders_of(game).moves
    assert game.journal.last().action == Action.ORDERED


def test_raising_says_how_weak_a_new_unit_is(red):
    assert "It starts at 1/1/1/1, or a fort at 0/1/0/0." in words(red.get(show="raise"))
