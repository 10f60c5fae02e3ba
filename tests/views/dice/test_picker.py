"""Choosing the next battle at a table with names, without JavaScript."""

import pytest

from tests.tables import Seat, ledger_of, name_table, table_where, text_of

BOARD = {
    "Peru": ("Ana", 20),
    "Alaska": ("Ana", 30),
    "Argentina": ("Ana", 1),
    "Brazil": ("Boris", 2),
    "Venezuela": ("Carmen", 5),
    "India": ("Boris", 6),
}


@pytest.fixture
def seat():
    """The attacker will win the next roll."""
    return Seat(name_table(table_where(2), BOARD))


def offered(seat):
    return [text_of(chip) for chip in seat.page.select(".chips > *")]


def follow(seat, selector):
    return seat.open(seat.address + seat.page.select_one(selector)["href"])


def test_a_player_is_offered_their_own_territories_and_then_the_neighbours(seat):
    assert offered(seat.tap("Ana"))[:4] == ["Alaska 30", "Peru 20", "Argentina 1", "Afghanistan"]
    assert "India 6" not in offered(seat)
    assert offered(seat.tap("Peru")) == ["Brazil 2", "Venezuela 5", "Another…"]
    assert (offered(seat.tap("Brazil")), seat.armies) == ([], (20, 2))
    assert text_of(seat.page.select_one("#heads")) == "Peru Ana Brazil Boris"
    assert (ledger_of(seat.table), seat.log["entries"]) == (BOARD, [])


@pytest.mark.parametrize(
    ("target", "remark"), [("India", "share no border"), ("Argentina", "belong to the same player")]
)
def test_any_other_target_is_allowed_with_a_remark(seat, target, remark):
    assert remark in follow(seat.tap("Peru"), ".chips a").tap(target).stage
    assert seat.roll().numbers == [1]


def test_players_are_called_by_name(seat):
    stage = seat.tap("Peru").tap("Brazil").roll().stage
    assert all(words in stage for words in ["Ana wins", "Boris lost 2", "Ana takes Brazil!"])


def test_the_number_in_the_box_moves_in_when_another_battle_is_picked(seat):
    seat.tap("Peru").tap("Brazil").roll().tap("Alaska", armies=4)
    assert ledger_of(seat.table) == BOARD | {"Peru": ("Ana", 16), "Brazil": ("Ana", 4)}
    assert "4 armies moved in" in seat.stage


def test_rolling_at_a_new_count_without_moving_in_makes_no_army(seat):
    seat.tap("Peru").tap("Brazil").roll().roll(defenders=3, armies=19)
    ledger = ledger_of(seat.table)
    assert ledger["Peru"][1] + (ledger["Brazil"][1] or 0) == 20


def test_one_more_attacker_at_a_conquest_is_one_more_army(seat):
    seat.tap("Peru").tap("Brazil").roll().press("edit", attackers=21, armies=19).tap("Move in")
    assert ledger_of(seat.table) == BOARD | {"Peru": ("Ana", 1), "Brazil": ("Ana", 20)}


def test_the_target_as_the_origin_is_a_counter_attack(seat):
    follow(follow(seat.tap("Peru").tap("Venezuela"), "#origin"), ".chips a").tap("Venezuela")
    assert text_of(seat.page.select_one("#heads")) == "Venezuela Carmen Peru Ana"
    assert (seat.armies, ledger_of(seat.table)) == ((5, 20), BOARD)


def test_an_owner_is_asked_for_only_where_there_is_none(seat):
    assert "Who holds" not in seat.tap("Peru").tap("Brazil").stage
    follow(seat, "#origin").tap("Alaska").tap("Kamchatka")
    assert "Who holds Kamchatka?" in seat.stage
    assert "Who holds" not in seat.tap("Dmitri").stage
    assert seat.table.territories.get(name="Kamchatka").holder.name == "Dmitri"


def test_players_can_be_named_without_territories():
    seat = Seat(table_where())
    Seat(f"{seat.address}names/").press("player", name="Ana").press("player", name="Boris")
    follow(follow(seat.open(), "#attacker").tap("Ana"), "#defender").tap("Boris")
    assert "Ana → Boris" in seat.roll().stage


@pytest.mark.parametrize(
    "action",
    [
        "pick?origin=x",
        "own?territory=1",
        "marker?side=up",
        "marker?side=attack&marker=leader&count=1",
        "move?armies=0",
    ],
)
def test_a_button_with_wrong_fields_is_refused(seat, action):
    revision = seat.table.revision
    assert seat.press(action).response.status_code == 422
    assert seat.table.revision == revision
