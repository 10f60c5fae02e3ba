"""What a faction's map adds to the drawing: unseen cells, attacks, and enemies' figures."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.drawing.map.outlines import outline
from battles.services.campaign.queries.reports import FactionReports
from tests.campaigns import cell, faction, resolve, roll_back
from tests.views.campaign.phones import SCREENS, soup, words


def blue_tokens(phone):
    tokens = soup(phone.get()).select("[data-faction=Blues] > use")
    return [(each.text, each.get("data-label")) for each in tokens]


def test_only_own_and_seen_cells_are_cut_out_of_the_fog(game, red):
    red.send("scout", cell="F3")
    known = [f"{column}{row}" for column in "ABC" for row in "123"] + ["A4", "F3"]
    clear = outline(cell(game, name) for name in known)
    assert soup(red.get()).select_one(".map-drawing .map-unseen")["d"] == f"M0 0h120v80H0z{clear}"


def test_a_march_is_an_attack_only_once_the_enemy_has_been_seen(red):
    page = red.send("move", route="D1")
    assert not soup(page).select(".map-thrusts")
    assert "Marches to D1." in words(page, ".play-units")

    red.send("scout", cell="D1")
    page = red.get()
    assert soup(page).select_one(".map-thrusts use")["transform"] == "translate(70 10)rotate(0)"
    assert "Attacks D1, if the enemy is still there." in words(page, ".play-units")


def test_an_enemys_figures_are_known_from_its_last_battle_until_that_is_taken_back(game, red):
    red.send("scout", cell="D1")
    red.send("move", route="D1")
    assert blue_tokens(red) == [("army", None)]

    resolve(game)
    after_one = [("army, 2/6/1/1 after the battle of day 1", "Day 1|2/6/1/1")]
    assert blue_tokens(red) == after_one
    assert "2/6/1/1 after the battle of day 1" in words(red.get(), "#play-panel")
    resolve(game)
    assert blue_tokens(red) == after_one

    for _ in range(2):
        roll_back(game)
    assert blue_tokens(red) == [("army", None)]


def test_the_dead_leave_no_figures_to_whoever_is_seen_in_their_cell(game, red):
    for _ in range(2):
        red.send("move", route="D1")
        resolve(game)
    assert FactionReports(faction(game, "r")).foes == {}


def test_figures_take_one_query_and_none_before_a_battle(game, red):
    def queries(screen):
        with CaptureQueriesContext(connection) as made:
            red.get(**screen)
        return sum('"foes"' in query["sql"] for query in made)

    red.send("scout", cell="D1")
    resolve(game)
    assert max(map(queries, SCREENS)) == 0
    red.send("move", route="D1")
    resolve(game)
    assert max(map(queries, SCREENS)) == 1
