"""A round of 15 battles on a phone, tap by tap: all blitzed, and 7 of them pressing on."""

from itertools import count

import pytest
from playwright.sync_api import expect

from battles.models import Entry
from battles.rules.dice import battle
from battles.rules.dice.sealed import SealedDice
from tests.browser.dice.player import chip, key, pause, wait_for_dice
from tests.tables import ledger_of, name_table, table_where

# Each turn's player, and its campaigns: an origin, and then each target in turn.
ROUND = {
    "Ana": [["Alaska", "Kamchatka", "Japan"], ["Peru", "Brazil", "North Africa"]],
    "Boris": [["Ural", "China", "Siam"], ["Iceland", "Greenland", "Quebec"]],
    "Carmen": [["Congo", "South Africa", "Madagascar"], ["Ukraine", "Scandinavia"]],
    "Dmitri": [["Alberta", "Ontario", "Eastern United States"], ["Siberia", "Yakutsk", "Irkutsk"]],
}
CAMPAIGNS = [each for turn in ROUND.values() for each in turn]
BATTLES = 15
ATTACKERS, DEFENDERS = 9, [1, 2]

COUNT_TAPS = """() => {
    window.seen = { taps: 0, keyboards: 0, scrolls: 0 };
    addEventListener("touchend", () => seen.taps++, true);
    addEventListener("focusin", ({ target }) => target.matches("input") && seen.keyboards++, true);
    addEventListener("scroll", () => seen.scrolls++, true);
}"""


@pytest.fixture
def phone(new_phone):
    return new_phone(width=390, height=664, reduced_motion="reduce")


def wins_every_battle(secret):
    dice, rolled = SealedDice(secret), 0
    for _origin, *targets in CAMPAIGNS:
        attackers = ATTACKERS
        for defenders in DEFENDERS[: len(targets)]:
            *_, (last, end) = battle.blitz(battle.Battle(attackers, defenders), dice, rolled + 1)
            if end.defenders or end.attackers < 3:
                return False
            attackers, rolled = end.attackers - 1, last["n"]
    return True


@pytest.fixture
def table(new_phone):
    return table_where(secret=next(filter(wins_every_battle, (f"{n:064x}" for n in count()))))


def touch(control):
    """A finger on the glass. Unlike Playwright's tap, it cannot scroll to its target."""
    wait_for_dice(control.page)
    expect(control).to_be_in_viewport(ratio=0.99)
    box = control.bounding_box()
    control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def blitz(phone):
    touch(phone.locator("#blitz"))
    expect(phone.locator("#move")).to_be_visible()
    pause(phone)
    assert phone.locator("#latest > * > .pairs .die").first.bounding_box()["width"] >= 50


def fights():
    entries = Entry.objects.order_by("revision")
    return [entry.event for entry in entries if entry.event["kind"] == "blitz"]


def test_a_battle_takes_three_taps(phone, table):
    phone.goto(table.get_absolute_url())
    phone.evaluate(COUNT_TAPS)
    meant = []
    for _origin, *targets in CAMPAIGNS:
        for step, defenders in enumerate(DEFENDERS[: len(targets)]):
            attackers = fights()[-1]["after"]["attackers"] - 1 if step else ATTACKERS
            touch(phone.locator(".go") if step else key(phone, "attack", attackers))
            touch(key(phone, "defence", defenders))
            blitz(phone)
            meant.append({"attackers": attackers, "defenders": defenders})
    assert [fight["before"] for fight in fights()] == meant
    assert len(meant) == BATTLES
    assert phone.evaluate("seen") == {"taps": 3 * BATTLES, "keyboards": 0, "scrolls": 0}


def test_a_battle_between_named_territories_takes_at_most_four_and_a_half(phone, table):
    """The ledger knows every owner, but one count is out of date in every battle."""
    name_table(table, {})
    players = list(ROUND)
    owners = {}
    for turn, (player, campaigns) in enumerate(ROUND.items()):
        for origin, *targets in campaigns:
            owners |= {origin: player} | dict.fromkeys(targets, players[turn - 1])
    for number, territory in enumerate(table.territories.order_by("id")):
        owner = owners.get(territory.name, players[number % 4])
        territory.holder, territory.armies = table.players.get(name=owner), 1
        territory.save()
    phone.goto(table.get_absolute_url())
    phone.evaluate(COUNT_TAPS)
    for player, campaigns in ROUND.items():
        touch(chip(phone, player))
        pause(phone)
        for origin, *targets in campaigns:
            for step, target in enumerate(targets):
                touch(phone.locator(".go") if step else chip(phone, origin))
                pause(phone)
                touch(chip(phone, target))
                expect(phone.locator("#target")).to_contain_text(target)
                pause(phone)
                touch(key(phone, "defence", 2) if step else key(phone, "attack", ATTACKERS))
                blitz(phone)
    seen = phone.evaluate("seen")
    assert (len(fights()), seen["keyboards"], seen["scrolls"]) == (BATTLES, 0, 0)
    assert seen["taps"] <= 4.5 * BATTLES
    assert [fight["names"]["target"] for fight in fights()] == [
        target for _origin, *targets in CAMPAIGNS for target in targets
    ]
    assert ledger_of(table)["Japan"][0] == "Ana"
