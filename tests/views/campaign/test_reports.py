"""The morning report: its headlines, its replay and its battle cards."""

from dataclasses import replace

import pytest

from battles.drawing.map.looks import LOOKS
from battles.models import Territory
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.treaties import treaties_from
from battles.services.campaign.storage.factions import save_stances
from battles.services.campaign.storage.state import StoredWorld
from tests.campaigns import FRONTIER, cell, faction, live, resolve
from tests.views.campaign.phones import Phone, soup, words

# Red's army loses at D1, its raiders take D3, and blue takes C2.
BUSY = (
    FRONTIER.replace("r = 20", "r = 0")
    .replace('"B1", stats = [5, 20, 1, 2]', '"C1", stats = [1, 2, 1, 1], route = ["D1"]')
    .replace("[2, 20, 1, 1]", "[4, 20, 1, 1]")
    + """
raiders = { faction = "r", kind = "army", cell = "C3", stats = [2, 9, 1, 1], route = ["D3"] }
levy = { faction = "r", kind = "army", cell = "A1", stats = [2, 2, 2, 2] }
thief = { faction = "b", kind = "army", cell = "D2", stats = [1, 1, 1, 1], route = ["C2"] }
"""
)


@pytest.fixture
def game(db):
    game = live(BUSY, names={"r": "Reds", "b": "Blues"})
    resolve(game)
    return game


def report(phone, day=1):
    return soup(phone.get(htmx=True, show="reports", day=day))


def texts(page, selector):
    return [" ".join(each.text.split()) for each in page.select(selector)]


def test_it_opens_with_what_matters(red):
    assert texts(report(red), ".headlines li") == [
        "Units lost: 1 red",
        "Battles: 1 Defeat: D1.",
        "Ground taken: 1 D3",
        "Ground lost: 1 C2",
        "Hunger: 1 levy",
        "Treasury: 0",
    ]


def test_coins_are_accounted_for(game):
    blue = Phone(game, "b")
    blue.send("improve", unit="blue")
    resolve(game)
    assert (
        texts(report(blue, 2), ".headlines li")[-1] == "Treasury: 19 → 16 Upkeep −1 · Purchases −2"
    )


def test_each_side_of_a_battle_has_its_own_colour_and_defence(game):
    faction(game, "b").campaign.factions.filter(mark="b").update(colour=7)
    card = report(Phone(game, "b")).select_one(".battle-card")

    assert [each["fill"] for each in card.select(".battle-flag rect")] == [
        LOOKS[0].colour,
        LOOKS[7].colour,
    ]
    assert texts(card, ".battle-unit") == [
        "Army defence 3 → 0 destroyed",
        "blue army defence 21 → 18",
    ]
    assert texts(card, ".battle-aftermath") == ["Holding D1 now: Blues."]
    assert not card.select("details[open]")


def test_the_replay_shows_no_enemy_but_the_one_that_was_fought(red):
    replay = report(red).select_one("day-replay")
    theirs = replay.select(f'.replay-unit > use[fill="{LOOKS[1].colour}"]')
    assert [each.parent.parent["transform"] for each in theirs] == ["translate(60 0)"]
    assert [each["data-way"] for each in replay.select("[data-way]")] == ["-20 0,0 0"]
    assert len(replay.select(".replay-fallen")) == len(replay.select(".replay-battle")) == 1


def test_an_old_day_keeps_its_own_borders_but_says_who_holds_the_cell_now(game, red):
    then = report(red).select_one("day-replay")
    red.send("move", unit="raiders", route="E3")
    resolve(game)
    Territory.objects.filter(column=3, row=0).update(owner=faction(game, "r"))

    assert report(red).select_one("day-replay") == then
    assert texts(report(red), ".battle-aftermath") == [
        "Holding D1 at nightfall: Blues. Holding D1 now: Reds."
    ]


def test_a_cell_out_of_sight_is_said_to_be_held_as_it_was_last_seen(red):
    Territory.objects.filter(column=3, row=0).update(owner=None)
    assert texts(report(red), ".battle-aftermath") == ["Holding D1 now, as far as you know: Blues."]


def test_earlier_days_take_one_control(game, red):
    for _ in range(2):
        resolve(game)
    assert texts(report(red, 2), "#day-picker option") == ["Day 3", "Day 2", "Day 1"]
    assert texts(report(red, 2), "#day-picker [selected]") == ["Day 2"]
    assert "Report of day 3" in words(red.get(show="reports", day="9" * 30))


def test_places_and_a_broken_treaty_are_named(db):
    game = live(BUSY.replace('["r", "b"]', '["r", "b", "g"]'), names={"g": "Greens"})
    world = StoredWorld(game)
    places = {cell(game, "D1"): Place("Millford"), cell(game, "C2"): Place("Old Mill")}
    treaties = treaties_from([("r", "g", Treaty.PEACE)])
    world.save(replace(world.state, places=places, treaties=treaties))
    save_stances(world.factions.values(), {"g": {"r": Treaty.WAR}})
    resolve(game)
    page = report(Phone(game))

    assert {
        "Battles: 1 Defeat: Millford.",
        "Ground lost: 1 Old Mill",
        "Treaties changed: 1 war (Greens)",
    } < set(texts(page, ".headline-bad"))
    assert "The battle of Millford" in page.select_one(".battle-title").text


def test_a_battle_is_told_alike_in_two_worlds_that_differ_out_of_sight(db):
    """In the other, the cell is lost to another unit, and blue marches and fights elsewhere."""
    three = BUSY.replace('["r", "b"]', '["r", "b", "g"]')
    other = three.replace("thief =", "burglar =") + (
        's = { faction = "b", kind = "army", cell = "E1", stats = [9, 9, 1, 1], route = ["F1"] }\n'
        'prey = { faction = "g", kind = "army", cell = "F1", stats = [1, 1, 1, 1] }\n'
    )
    phones = Phone(live(three)), Phone(live(other))
    for day in 1, 2:
        for phone in phones:
            resolve(phone.campaign)
        for screen in {"show": "map"}, {"show": "reports", "day": 1}, {"show": "reports"}:
            plain, stirred = (phone.get(htmx=True, **screen).content for phone in phones)
            assert plain == stirred, (day, screen)
