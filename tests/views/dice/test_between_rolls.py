import pytest

from tests.tables import Seat, table_where, text_of


@pytest.fixture
def conqueror():
    """10 armies have just taken a territory with three dice."""
    return Seat(table_where(2)).roll(10, 2)


def offered(seat):
    """The buttons for the fewest and the most, and the number in the box."""
    ends = [text_of(end) for end in seat.page.select('[value^="move?"]')]
    return ends + [int(box["value"]) for box in seat.page.select("[name=armies]")]


def test_a_conquest_offers_both_ends_and_the_most_by_default(conqueror):
    assert "Territory taken! Move in 3 to 9 armies." in conqueror.stage
    assert offered(conqueror) == ["Fewest 3", 9]
    assert conqueror.tap("Fewest", armies=9).armies == (7, 0)
    assert conqueror.tap("↶ Take back").tap("Move in", armies=9).armies == (1, 0)


def test_one_tap_moves_in_and_presses_on_and_it_can_be_taken_back(conqueror):
    assert conqueror.tap("Move in and press on", armies=9).armies == (9, -1)
    assert conqueror.tap("↶ Take back").armies == (10, 0)
    assert "9 armies moved in" in text_of(conqueror.page.select_one(".voided"))
    assert conqueror.tap("↶ Void").armies == (10, 2)


@pytest.mark.parametrize("action", ["roll", "blitz"])
def test_rolling_at_a_conquest_says_to_move_in_first(conqueror, action):
    assert "Move in first" in conqueror.roll(action=action, armies=9).alert
    assert conqueror.armies == (10, 0)


@pytest.mark.parametrize("armies", [2, 10, "x"])
def test_moving_too_few_or_too_many_is_refused(conqueror, armies):
    assert conqueror.press("move", armies=armies).alert
    assert conqueror.armies == (10, 0)


def test_pressing_on_attacks_with_the_armies_moved_in(conqueror):
    conqueror.press("move", armies=6)
    assert "6 armies moved in, leaving 4 behind." in conqueror.stage
    assert conqueror.press("press_on").armies == (6, -1)


def test_a_new_target_keeps_the_attackers_side():
    seat = Seat(table_where(1, dice=(2, 1))).roll(10, 1, attack_dice=2, defence_dice=1)
    seat.press("move", armies=2).press("new_target")
    assert (seat.armies, seat.dice) == ((8, -1), (2, 2))


def test_typing_another_count_needs_no_step_first(conqueror):
    assert conqueror.roll(defenders=30, defence_dice=2, armies=9).numbers == [2, 1]
    assert "Territory taken" not in conqueror.stage


@pytest.mark.parametrize("action", ["move", "press_on", "void"])
def test_a_button_that_is_not_on_offer_is_refused(action):
    seat = Seat(table_where())
    address, fields = seat.form("roll")
    assert seat.send((address, fields | {"action": action})).response.status_code == 422


def test_a_void_restores_the_armies_and_stays_in_the_log(conqueror):
    conqueror.press("void")
    assert (conqueror.armies, offered(conqueror)) == ((10, 2), [])
    assert conqueror.page.select_one(".voided")["data-roll"] == "1"
    assert conqueror.roll().numbers == [2, 1]


def test_only_the_latest_can_be_voided():
    seat = Seat(table_where()).battle(20, 20).roll().press("void")
    assert "Only the latest" in seat.press("void").alert


def test_moving_in_settles_the_roll(conqueror):
    assert "Only the latest" in conqueror.press("move").press("void").alert


def test_a_blitz_is_one_summary_that_keeps_every_roll(seat):
    seat.battle(12, 12, "blitz")
    assert seat.armies[0] == 1 or seat.armies[1] == 0
    assert len(seat.page.select("article")) == 1
    assert seat.numbers == list(range(seat.table.roll_count, 0, -1))
    assert seat.press("void").armies == (12, 12)


def test_a_blitz_uses_the_dice_that_were_chosen(seat):
    rolls = seat.battle(30, 30, "blitz", attack_dice=2, defence_dice=1).log["entries"][0]["rolls"]
    assert {(len(roll["attack"]), len(roll["defence"])) for roll in rolls} <= {(2, 1), (1, 1)}


def test_the_largest_blitz_is_paged_to_its_first_roll(seat):
    seat.battle(10_000, 10_000, "blitz")
    last, address = seat.table.roll_count, seat.address
    assert seat.numbers == list(range(last, last - 50, -1))
    assert seat.open(address + seat.page.select_one(".blitz a")["href"]).numbers[0] == last - 50
    assert seat.open(f"{address}blitz/?entry=1&skip={last - 2}").numbers == [2, 1]


@pytest.mark.parametrize(("keep", "left"), [("", 1), ("0", 1), ("1", 1), ("5", 5), ("9", 9)])
def test_a_blitz_stops_at_the_armies_to_keep(keep, left):
    assert Seat(table_where()).battle(10, 500, "blitz", keep=keep).armies[0] == left


def test_keeping_every_army_gets_an_instruction(seat):
    assert "Keep at most 9 armies." in seat.battle(10, 5, "blitz", keep=10).alert
    assert seat.battle(10, 5, "roll", keep="nonsense").numbers == [1]


def test_the_kept_armies_stay_behind_by_default():
    seat = Seat(table_where(2)).battle(12, 2, "blitz", keep=5)
    assert offered(seat) == ["Fewest 3", "Most 11", 7]
    assert seat.press("move").armies == (5, 0)
