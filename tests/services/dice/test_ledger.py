import pytest
from django.utils import translation

from battles.errors import Refusal
from battles.narration.dice.log import headline
from battles.rules.dice.borders import NEIGHBOURS
from battles.services import combat
from battles.services.combat import Sides
from battles.services.dice import conquest, territories
from battles.services.dice.board import board_of
from tests.services.dice.game import Game

pytestmark = pytest.mark.django_db

START = {"Peru": ("Blue", 20), "Brazil": ("Red", 2), "Venezuela": ("Green", 4)}


@pytest.fixture
def game():
    """Blue's 20 in Peru face Red's 2 in Brazil, and will win the next roll."""
    return Game(2).with_names(**START).pick(origin="Peru", target="Brazil")


def after_moving(moved, stayed):
    return START | {"Peru": ("Blue", stayed), "Brazil": ("Blue", moved)}


def test_picking_the_players_first_changes_no_owner(game):
    game.pick(attacker="Red").pick(defender="Blue")
    assert (game.sides, game.ledger) == ("Red - - v Blue - -", START)


def test_the_four_lists_of_the_old_form_change_no_owner(game):
    game.do(territories.choose, origin="Peru", target="Brazil", attacker="Red", defender="Blue")
    assert game.ledger == START


def test_passing_over_unowned_territories_changes_nothing(game):
    logged = game.events
    for name in ["Congo", "Egypt", "India"]:
        game.pick(origin=name)
    assert (game.ledger, game.events) == (START, logged)


def test_a_territory_with_no_owner_keeps_the_player_who_then_owns_it_from_the_roll(game):
    game.pick(defender="Green").pick(target="Argentina").edit(defenders=9)
    assert (game.sides, game.ledger["Argentina"]) == ("Blue Peru 20 v Green Argentina 9", ("", 9))
    assert game.roll().ledger["Argentina"] == ("Green", 7)
    assert headline(game.events[-2]) == "Argentina: now held by Green."


@pytest.mark.parametrize("turn", [{"origin": "Venezuela"}, {"attacker": "Red"}])
def test_a_defender_who_turns_attacker_does_not_defend_an_unowned_territory(game, turn):
    ledger = game.do(territories.set_territory, territory="Venezuela", owner="Red").ledger
    table = game.pick(**turn).pick(target="Central America").table
    assert (table.attacker.name, table.defender, game.ledger) == ("Red", None, ledger)


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        ({"owner": "Red"}, {"armies": 2}, "Congo: 2 armies."),
        ({"owner": "Red", "armies": 2}, {"armies": 5}, "Congo: 2 armies, changed to 5 armies."),
        ({"owner": "Red", "armies": 2}, {"owner": "Blue"}, "Congo: now held by Blue."),
        ({"owner": "Red"}, {"owner": "Blue", "armies": 2}, "Congo: 2 armies (Blue)."),
    ],
)
def test_the_log_says_only_what_changed(game, before, after, line):
    for holding in (before, after):
        game.do(territories.set_territory, territory="Congo", **holding)
    assert headline(game.events[-1]) == line


def test_picking_the_target_as_the_origin_is_a_counter_attack(game):
    assert game.pick(origin="Brazil").sides == "Red Brazil 2 v Blue Peru 20"
    assert game.ledger == START


def test_a_target_picked_straight_after_an_origin_is_kept(game):
    seen = game.seen
    game.pick(seen=seen, origin="Venezuela").pick(seen=seen, target="Peru")
    assert game.sides == "Green Venezuela 4 v Blue Peru 20"


def test_rolling_on_without_moving_in_doubles_no_army(game):
    before = game.roll().ledger
    with pytest.raises(Refusal, match="Move in first"):
        game.do(combat.fight, sides=Sides(20, 3), kind="roll")
    assert game.ledger == before
    game.do(combat.fight, sides=Sides(20, 3), kind="roll", moving=4)
    assert game.events[-1]["before"] == {"attackers": 16, "defenders": 3}
    assert game.ledger["Brazil"] == ("Blue", 4)


def test_one_more_attacker_after_a_conquest_is_one_more_army(game):
    game.roll().do(combat.set_sides, sides=Sides(21, 0)).do(conquest.move_in)
    assert game.ledger == after_moving(20, 1)


def test_a_corrected_count_still_leaves_an_army_to_move_in(game):
    assert game.roll().edit(attackers=2).table.conquest == (1, 1, 1)
    with pytest.raises(Refusal, match="at least 2"):
        game.edit(attackers=1)


@pytest.mark.parametrize(
    ("service", "arguments"),
    [
        (territories.pick, {"target": "Venezuela"}),
        (territories.pick, {"origin": "Brazil"}),
        (territories.pick, {"attacker": "Red"}),
        (combat.edit, {"defenders": 5}),
        (conquest.press_on, {}),
        (conquest.new_origin, {}),
        (conquest.new_target, {}),
    ],
)
def test_every_way_on_moves_in_the_number_shown_and_can_be_taken_back(game, service, arguments):
    taken = game.roll().sides, game.ledger
    game.do(service, moving=4, **arguments)
    assert game.ledger == after_moving(4, 16)
    assert headline(game.events[-1]) == "Peru → Brazil: 4 armies moved in, leaving 16 behind."

    game.do(conquest.take_back)
    assert (game.sides, game.ledger) == taken
    assert game.do(combat.void).ledger == START
    struck = game.table.entries.filter(voided=True).order_by("revision")
    assert [entry.event["kind"] for entry in struck] == ["roll", "move"]


def test_pressing_on_moves_in_the_most_in_one_write(game):
    game.roll().do(conquest.press_on)
    assert (game.sides, game.ledger) == ("Blue Brazil 19 v Red - -", after_moving(19, 1))


@pytest.mark.parametrize(
    "go_on", [lambda game: game.roll(None, 5), lambda game: game.edit(attackers=30)]
)
def test_a_move_is_settled_by_a_roll_or_by_a_new_count_there(game, go_on):
    go_on(game.roll().do(conquest.press_on))
    with pytest.raises(Refusal, match="taken back only until"):
        game.do(conquest.take_back)


def test_what_leaves_the_ledger_is_logged(game):
    game.do(territories.remove, player="Red").do(territories.remove, territory="Peru")
    assert list(map(headline, game.events[-2:])) == [
        "Brazil: no longer held by Red.",
        "Peru: 20 armies (Blue), removed.",
    ]


def test_the_classic_board_has_83_borders_between_42_territories():
    assert (len(NEIGHBOURS), sum(map(len, NEIGHBOURS.values()))) == (42, 2 * 83)


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_neighbours_are_known_in_whichever_language_added_them(language):
    with translation.override(language):
        board = board_of(Game().with_names().table)
        alaska, kamchatka = (translation.pgettext("territory", n) for n in ["Alaska", "Kamchatka"])
    neighbours = {t.name: [n.name for n in board.neighbours(t)] for t in board.territories}
    assert sum(map(len, neighbours.values())) == 2 * 83
    assert kamchatka in neighbours[alaska]


def test_the_first_targets_are_the_neighbours_that_others_hold(game):
    table = game.do(territories.set_territory, territory="Argentina", owner="Blue").table
    first, others = board_of(table).targets(table.origin)
    assert ([each.name for each in first], len(others)) == (["Brazil", "Venezuela"], 39)


def test_an_odd_target_is_allowed_with_a_remark(game):
    def remarks(target):
        table = game.pick(target=target).table
        return board_of(table).remarks(table)

    game.do(territories.set_territory, territory="Argentina", owner="Blue")
    game.do(territories.add_territories, names=["Narnia"])
    assert remarks("Brazil") == remarks("Narnia") == []
    assert remarks("Japan") == ["Peru and Japan share no border."]
    assert remarks("Argentina") == ["Peru and Argentina belong to the same player."]
