"""Several looks take one confirmation. Red's army has two looks."""

import pytest

from battles.models import Campaign
from tests.campaigns import briefing, state
from tests.views.campaign.phones import soup, words


def seen(game):
    view = briefing(game, "r").view
    return sorted(map(view.board.name, view.sightings))


def test_without_a_script_two_cells_are_asked_for_and_confirmed_once(game, red):
    form = soup(red.get(show="scout", unit="red", cell="d1, 3 e")).select_one(".play-look")
    assert "Spend looks on D1, E3?" in form.text
    assert seen(game) == []

    fields = {each["name"]: each["value"] for each in form("input")}
    for _ in range(2):
        answer = red.client.post(red.home + form["action"], fields, follow=True)
        assert [each.text[:2] for each in soup(answer).select("[data-say] p")] == ["D1", "E3"]
        assert "0 looks left" in words(answer)
    assert seen(game) == ["D1", "E3"]


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ("C1 C2 D1", "Too many cells: 3. Looks left today: 2."),
        ("C1 Z9", "Z9 is off the map"),
        ("C1 F3", "F3"),
        (", ,", "is not a cell"),
        ("C1 " * 5000, "That is too long."),
    ],
    ids=["too many", "off the map", "out of range", "no cell", "too long"],
)
def test_one_bad_cell_spends_no_look(game, red, cells, reason):
    Campaign.objects.update(house_rules={"scouting_range": 2})
    screen = {"show": "scout", "unit": "red"}
    for reply in red.get(**screen, cell=cells), red.send("scout", on=screen, cell=cells):
        assert reason in words(reply, "[role=alert]")
        assert cells.startswith(soup(reply).select_one("#scout-cell")["value"])
    assert (seen(game), state(game).units["red"].scouted) == ([], ())


def test_a_cell_given_twice_or_scouted_already_costs_nothing_more(game, red):
    red.send("scout", cell="D1")
    asking = red.get(show="scout", unit="red", cell="D1 E1 E1")
    assert "Seen there: army (Blues)." in words(asking)
    assert "Spend a look on E1?" in words(asking)
    assert red.send("scout", cell="D1 E1 E1").status_code == 200
    assert seen(game) == ["D1", "E1"]
