"""A statement starts from the starting treasury, and accounts for every coin since."""

import random
from contextlib import suppress

import pytest

from battles.errors import Refusal
from battles.rules.campaign.ledger import coins_of
from battles.rules.campaign.places import Place
from battles.rules.campaign.units import Kind, Stat
from battles.services.campaign import gifts, orders, phases, rulings
from battles.services.campaign.queries.statement import DAYS_SHOWN, statement
from battles.services.campaign.setup.factions import change_faction
from battles.services.campaign.storage.state import save_places
from tests.campaigns import cell, faction, fresh, live, resolve, roll_back, seat, state
from tests.long_campaigns import exported, imported
from tests.views.campaign.council import change_rules, players
from tests.views.campaign.phones import words

pytestmark = pytest.mark.django_db
START = 20


def trading():
    """With income, a place that pays, and upkeep for every unit."""
    game = live(names={"r": "Reds", "b": "Blues"})
    change_rules(game, income=1, cells_per_free_unit=50, unit_price=4)
    save_places(fresh(game), {cell(game, "A1"): Place("Millford", income=3)})
    return game


def grant(game, mark, coins):
    rulings.grant_coins(faction=faction(game, mark), coins=coins, reason="Why", by="gm")


def anything(game, chance):
    mark, other, unit, home = chance.choice([("r", "b", "red", "A"), ("b", "r", "blue", "E")])
    own, at = seat(game, mark), cell(game, f"{home}{chance.randint(1, 3)}")
    return chance.choice(
        [
            lambda: grant(game, mark, chance.randint(-9, 9)),
            lambda: gifts.give(seat=own, to=other, coins=chance.randint(1, 9)),
            lambda: orders.improve(seat=own, unit=unit, stat=Stat.DEFENCE),
            lambda: orders.raise_unit(seat=own, name="Levy", kind=Kind.ARMY, cell=at),
            lambda: orders.withhold_upkeep(seat=own, withhold=True),
            lambda: resolve(game),
            lambda: resolve(game),
            lambda: roll_back(game),
        ]
    )


def check(game, closings):
    for mark, treasury in state(game).treasury.items():
        key = faction(game, mark).key
        pages = [statement(key)]
        while pages[0].first_day > 1:
            pages.insert(0, statement(key, pages[0].first_day - 1))
        accounts = [account for page in pages for account in page.accounts]
        assert pages[0].opening == START
        assert START + sum(coins_of(each) for one in accounts for each in one.entries) == treasury
        for day, _entries, closing in accounts:
            assert closing == (treasury if day == fresh(game).day else closings[day][mark])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_sum_is_always_the_treasury(seed):
    game, chance, closings = trading(), random.Random(seed), {}
    for step in range(40):
        today = fresh(game).day
        with suppress(Refusal):
            anything(game, chance)()
        if fresh(game).day > today:
            closings[today] = state(game).treasury
        if step % 15 == 14:
            game = imported(exported(game))
        check(game, closings)


def test_a_long_statement_is_read_some_days_at_a_time():
    game, closings = trading(), {}
    for day in range(1, DAYS_SHOWN + 3):
        closings[day] = resolve(game).dusk.state.treasury
    check(game, closings)
    [red] = players(game, "r")
    latest = red.open(show="statement")
    assert "At the start" not in latest.text
    assert "At the start" in red.visit(latest.find("a", string="Earlier days")["href"]).text


def test_a_treasury_set_below_its_grants_before_day_1_still_adds_up():
    game = trading()
    grant(game, "r", 10)
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    change_faction(faction=faction(game, "r"), name="Reds", colour=0, coins=3, by="gm")
    found = statement(faction(game, "r").key)
    assert [found.opening, *map(coins_of, found.accounts[0].entries)] == [0, 10, -7]


def test_the_page_names_every_kind_of_entry():
    game = trading()
    red, blue = players(game, "rb")
    grant(game, "r", 5)
    blue.give("r", 2)
    red.send("improve")
    red.send("raise")
    resolve(game)
    red.give("b", 1)
    grant(game, "r", -3)
    assert words(red.get(show="statement"), ".play-statement :is(th, td)") == (
        "Coins now 20 Day 2 left: 20 Taken by the game master −3 Gift to Blues −1 "
        "Day 1 left: 24 New unit: Levy −4 red: attack +1 −2 Income from Millford +3 Income +2 "
        "Upkeep −2 Gift from Blues +2 From the game master +5 At the start 20"
    )
