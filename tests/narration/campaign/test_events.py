from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from battles.drawing.campaign.battle_card import cards_of
from battles.drawing.map.picture import Flag
from battles.narration.campaign.events import describe
from battles.narration.campaign.report import report_of
from battles.rules.campaign.knowledge import told_to
from tests.rules.campaign.crowds import crowded_case
from tests.rules.campaign.days import case, dusk_of
from tests.rules.campaign.whole_wars import whole_war_case

FACTIONS = {"r": "Reds", "b": "<i>Blues</i>", "g": "Greens", "y": "Golds"}
COINS = "treasury = { r = 9, b = 9 }"


def lines(day):
    return [describe(event, day.state.board, FACTIONS) for event in dusk_of(day).events]


def report(events, dusk):
    flags = {mark: Flag(name, colour) for colour, (mark, name) in enumerate(FACTIONS.items())}
    context = {
        "cards": cards_of(events, dusk, flags),
        "report": report_of(events, dusk.board, FACTIONS),
    }
    return BeautifulSoup(render_to_string("campaign/report.html", context), "html.parser")


@pytest.mark.parametrize(
    ("red", "line"),
    [
        ("army B1 1/1/1/1 C1", "Marches: B1 → C1. The route is complete."),
        ("army B1 1/1/1/1 C1 B1 C1", "Speed 2 allows no more; the route to C1 goes on next day."),
        ("army C1 1/1/1/1 D1", "Stays at C1. A friendly unit at D1 is in the way"),
        ("ship A1 1/1/1/1 B1", "Finds no enemy on the coast at B1"),
        ("army B1 2/2/2/2", "No coins were left for upkeep. Starves: 2/2/2/2 → 1/1/1/1."),
        ("army B1 1/0/1/1", "Starves with every stat at its least, and is destroyed."),
    ],
)
def test_a_unit_is_told_why(red, line):
    day = case("~...", friend="r army D1 1/1/1/1", red=f"r {red}")
    assert any(each.startswith("red (Reds): ") and line in each for each in lines(day))


def test_coins_are_counted_in_the_right_number():
    day = case(
        "..", more=COINS, a="r army A1 1/1/1/1", b="r fort A1 0/1/0/0", c="b fort B1 0/1/0/0"
    )
    assert [line.partition(".")[0] for line in lines(day)[-2:]] == [
        "Reds: Upkeep: 2 coins",
        "<i>Blues</i>: Upkeep: 1 coin",
    ]


def test_every_event_of_crowded_days_has_its_words():
    for day in *map(crowded_case, range(60)), *map(whole_war_case, range(100)):
        assert all(line.endswith(".") and "%" not in line for line in lines(day))


def ambush():
    day = case("..", more=COINS, red="r army A1 1/3/1/1", blue="b machine B1 9/9/1/1 A1")
    units = {**day.state.units, "red": replace(day.state.units["red"], name="<b>x</b>")}
    dusk = dusk_of(replace(day, state=replace(day.state, units=units)))
    return dusk.events, dusk.state


def test_the_owner_of_an_attacked_unit_reads_all_of_it_and_names_stay_text():
    events, dusk = ambush()
    soup = report(told_to("r", events), dusk)

    assert soup.select_one(".battle-blows").text == (
        "Machine (<i>Blues</i>): a strike of 10. <b>x</b> (Reds): defence 3 → 0. "
        "The unit is destroyed."
    )
    assert "a tie goes to the attacker" in soup.text
    assert [each.text for each in soup("dt")] == ["<b>x</b> army destroyed"]
    assert "blue " not in soup.text
    assert not soup.select("b, i")


def test_the_gm_reads_every_faction():
    soup = report(*ambush())

    assert [each.text for each in soup.select(".report-faction")] == ["Reds", "<i>Blues</i>"]
    assert "Advances into A1" in soup.text


def test_a_day_without_events_says_so():
    assert "nothing to report" in report([], ambush()[1]).text
