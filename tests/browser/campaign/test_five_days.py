"""A whole campaign, told from the GM's desk and three phones.

Red and Blue fight over the northern shore, while Green explores the woods across the strait.
Every number here was worked out by hand from the rules.
"""

import re

from playwright.sync_api import expect

from tests.admin.desk import account
from tests.browser.campaign.player import Player
from tests.browser.desk.setting_up import Founder
from tests.drafts import HEADINGS

STRAIT = """\
land Red,   land Red,   land Red,   land Blue, land Blue, land Blue
land Red,   forest Red, land,       land Blue, land Blue, land Blue
water,      water,      water,      water,     water,     water
land Green, land Green, forest,     forest,    forest,    forest
land Green, land Green, land Green, water,     water,     water
"""
ROSTER = """\
Guard,   Red,   army,    5, 12, 2, 2,
Gull,    Red,   ship,    3,  6, 2, 1,
Bastion, Blue,  fort,    0,  8, 0, 0,
Pikes,   Blue,  army,    3, 10, 1, 3,
Pickets, Blue,  army,    1,  2, 1, 1,
Rangers, Green, army,    2,  4, 1, 2,
Mule,    Green, machine, 2,  3, 2, 2,
"""
COINS = {"Red": 20, "Blue": 10, "Green": 3}


def test_a_gm_and_three_phones_play_from_hidden_placement_through_five_days(new_phone):
    gm = Founder(new_phone()).sign_in(account())
    red, blue, green = (Player(new_phone()).join(link) for link in the_gm_sets_up(gm))

    def night_falls(day):
        gm.resolve()
        for player in red, blue, green:
            player.wait_for_day(day + 1)

    units_are_placed_in_secret(gm, red, blue, green)

    # Day 1. Red scouts the border and closes in, Blue rouses its garrison, and Green sets out.
    sighting = red.scout("Guard", "D1")
    assert "D1: land, held by Blue." in sighting
    assert "army (Blue)" in sighting
    assert "fort (Blue)" in sighting
    shows(red, "1 look left")  # of recon 2, −1 on land, +1 at home
    assert factions_on_the_map(red) == {"Red", "Blue"}
    red.march("Guard", "C1")
    red.march("Gull", "C3")
    red.ready()
    blue.ask("Pikes", "attack", "A speech from the wall")
    green.march("Rangers", "C4", "F4")
    shows(green, "Heads for F4, and gets as far as D4 today.")  # speed 1, +1 on land
    gm.today()
    expect(gm.progress("Red")).to_have_text("ready")
    expect(gm.progress("Green")).to_have_text("saved")
    gm.decide("Pikes")
    night_falls(1)

    reads(red, "Marches: B1 → C1.", "Captures C3.")
    reads(blue, "The game master approved (agitation): attack +1.")
    has(blue, "Pikes", "4/10/1/3", at="D1")
    assert factions_on_the_map(blue) == {"Blue"}, "being scouted shows nothing"
    reads(green, "Marches: B4 → C4 → D4.", "the route to F4 goes on next day", "Captures D4.")

    # Day 2. The Guard storms the Bastion.
    red.march("Guard", "D1")
    night_falls(2)

    both_sides_read_the_battle_at_the_fort(red, blue)
    reads(green, "Marches: D4 → E4.", "Speed 1 allows no more")

    # Day 3. The Guard carries its wounded into the wood, and the Gull raids the coast.
    red.retreat("Guard", "B2", wounded=True)
    red.march("Gull", "D3", "E2")
    shows(red, "Attacks the coast at E2, if an enemy is there.")
    night_falls(3)

    reads(
        red,
        "Takes its wounded along: +6, and 6 in all.",
        "Retreats: C1 → B2.",
        "Battle at E2, attacked from D3",
        "First strike: Red, with recon 2 against 1.",
        "Gull (Red): a strike of 4. Army (Blue): defence 3 → 0. The unit is destroyed.",
    )
    has(red, "Gull", "3/6/2/1", at="D3")
    reads(blue, "Ship (Red): a strike of 4.", "Destroyed in the battle at E2.")
    expect(line_of(blue, "Pickets")).to_have_count(0)
    reads(green, "Marches: E4 → F4. The route is complete.")

    # Day 4. The Guard rests and Red buys fresh troops. Green's three coins are spent.
    red.buy_unit("Lancers", "army", "C1")
    green.open_tab("Treasury")
    shows(green, "Mule will starve: 2/3/2/2 → 1/2/1/1.")
    night_falls(4)

    reads(red, "defence +3, wounded 6 → 0.", "Raised at C1 for 10 coins.")
    has(red, "Guard", "5/9/2/2", at="B2")
    reads(green, "No coins were left for upkeep. Starves: 2/3/2/2 → 1/2/1/1.")

    # Day 5. The Lancers slip past the Bastion, and the GM pays Green for its travels.
    red.march("Lancers", "D2")
    gm.grant("Green", 4, "A map of the woods")
    night_falls(5)

    reads(red, "Captures D2.")
    has(red, "Lancers", "1/1/1/1", at="D2")
    reads(blue, "Cell D2 is lost. Its new owner: Red.")
    has(green, "Mule", "1/2/1/1", at="A5")
    holds(red, cells=5 + 3, coins=20 - (1 + 1 + 1 + 1 + 2) - 10)
    holds(blue, cells=6 - 1, coins=10 - (2 + 2 + 1 + 1 + 1))
    holds(green, cells=5 + 3, coins=3 - (1 + 1 + 1) + 4 - 1)

    green_hears_of_the_war_only_when_all_is_revealed(gm, green)


def the_gm_sets_up(gm):
    gm.create("The Strait")
    gm.import_map(STRAIT)
    for faction, coins in COINS.items():
        gm.change_faction(faction, coins=coins)
    gm.import_roster(HEADINGS + ROSTER)
    gm.set_rules({"Income for each": 0, "Price of a unit": 10, "Price of a stat point": 2})
    return [gm.link(faction) for faction in COINS]


def units_are_placed_in_secret(gm, red, blue, green):
    red.place("Guard", "B1")
    red.place("Gull", "A3")
    blue.place("Bastion", "D1")
    blue.place("Pikes", "D1")
    blue.place("Pickets", "E2")
    green.place("Rangers", "B4")
    green.place("Mule", "A5")
    gm.start()
    for player, faction in zip([red, blue, green], COINS, strict=True):
        player.wait_for_day(1)
        assert factions_on_the_map(player) == {faction}
    gm.today()
    assert factions_on_the_map(gm) == {"Red", "Blue", "Green"}


def both_sides_read_the_battle_at_the_fort(red, blue):
    """Each stands on its own land, so the Guard fights as 7/13/3/2 and the Pikes as 6/11/2/3."""
    for player, guard, pikes, keep in [
        (red, "Guard (Red)", "Army (Blue)", "Fort (Blue)"),
        (blue, "Army (Red)", "Pikes (Blue)", "Bastion (Blue)"),
    ]:
        reads(player, "Battle at D1, attacked from C1", "19 against 16. Winner: Red.")
        shows(player, "First strike: Blue, with recon 3 against 2.")
        expect(player.panel.locator(".battle-blows li")).to_have_text(
            [
                f"{pikes}: a strike of 6. {guard}: defence 13 → 7.",
                f"{guard}: an answer of 7. {pikes}: defence 11 → 4.",
                f"{guard}: a strike of 7. {keep}: defence 8 → 1.",
                f"{keep}: an answer of 0, which does no harm.",
            ]
        )
    has(red, "Guard", "5/6/2/2", at="C1")
    has(blue, "Pikes", "4/3/1/3", at="D1")
    has(blue, "Bastion", "0/1/0/0", at="D1")


def green_hears_of_the_war_only_when_all_is_revealed(gm, green):
    for day in range(1, 6):
        assert not re.search("[Bb]attle|Red|Blue", green.report(day))
        shows(green, f"Report of day {day}")
    green.open_tab("Map")
    assert factions_on_the_map(green) == {"Green"}
    assert not re.search(r"\b(Guard|Gull|Lancers|Bastion|Pikes|Pickets)\b", green.page.content())

    gm.end()
    gm.reveal()
    expect(green.page.locator("[data-news]")).to_contain_text("All is revealed")
    assert factions_on_the_map(green) == {"Red", "Blue", "Green"}
    assert "Battle at D1" in green.report(2)


def shows(player, words):
    expect(player.panel).to_contain_text(words)


def reads(player, *lines):
    """In the morning report."""
    report = player.report()
    for line in lines:
        assert line in report


def line_of(player, unit):
    player.open_tab("Map")
    return player.panel.locator(".play-units a", has_text=unit)


def has(player, unit, stats, *, at):
    expect(line_of(player, unit)).to_have_text(re.compile(rf"\s{re.escape(stats)}\s.*{at}$", re.S))


def holds(player, *, cells, coins):
    player.open_tab("Treasury")
    for label, number in ("Your cells", cells), ("Coins now", coins):
        expect(player.panel.locator("tr", has_text=label).locator("td")).to_have_text(str(number))


def factions_on_the_map(viewer):
    """Those that have a unit drawn there."""
    layers = viewer.page.locator("game-map [data-faction]")
    return set(layers.evaluate_all("all => all.map(layer => layer.dataset.faction)"))
