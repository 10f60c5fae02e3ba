import pytest

from battles.errors import Refusal
from battles.rules.dice.roll import CLASSIC, Options
from battles.services import combat
from battles.services.dice import conquest, markers, seals, territories
from tests.services.dice.game import Game

pytestmark = pytest.mark.django_db


def mark(game, side, marker, count=1):
    return game.do(markers.set_marker, side=side, marker=marker, count=count)


def held(game):
    table = game.table
    return [*table.markers("attack")], [*table.markers("defence")]


@pytest.fixture
def siege():
    """A leader's 40 against 2 in a stronghold."""
    game = Game(edition="lotr").edit(attackers=40, defenders=2)
    return mark(mark(game, "attack", "leader"), "defence", "stronghold")


@pytest.mark.parametrize(
    ("edition", "on_defence", "options"),
    [
        ("classic", [], CLASSIC),
        ("risiko", [], Options(defence_dice=3)),
        ("legacy", ["bunker", "fortified"], Options(defence_bonus=1, defence_bonus_all=1)),
        ("legacy", ["bunker", "ammo_shortage"], CLASSIC),
        ("2210", ["commanders"], Options(defence_d8=1)),
        ("2210", ["commanders", "space_station"], Options(defence_d8=3)),
        ("lotr", ["leader", "stronghold"], Options(defence_bonus=2, uncapped=True)),
    ],
)
def test_markers_add_up_and_their_rolls_can_be_checked(edition, on_defence, options):
    game = Game(edition=edition)
    for marker in on_defence:
        mark(game, "defence", marker)
    assert game.table.options == options
    assert Options(**game.roll(30, 30, "blitz").events[-1]["options"]) == options
    assert game.do(seals.reveal).audit().recomputed == game.table.roll_count


@pytest.mark.parametrize(
    ("edition", "side", "marker", "count"),
    [
        ("classic", "defence", "bunker", 1),
        ("legacy", "attack", "bunker", 1),
        ("legacy", "defence", "bunker", 2),
        ("2210", "attack", "commanders", 4),
        ("2210", "attack", "dragon", 1),
    ],
)
def test_a_marker_that_is_not_on_offer_is_refused(edition, side, marker, count):
    with pytest.raises(Refusal, match="no such marker"):
        mark(Game(edition=edition), side, marker, count)


def test_correcting_a_count_keeps_the_markers(siege):
    assert held(siege.edit(attackers=9, defenders=9).roll()) == (["leader"], ["stronghold"])


@pytest.mark.parametrize(
    ("go_on", "left"),
    [
        (lambda game: game.do(conquest.press_on).edit(defenders=3), ["leader"]),
        (lambda game: game.do(conquest.move_in).do(conquest.press_on), ["leader"]),
        (lambda game: game.do(conquest.new_target, moving=3), []),
        (lambda game: game.edit(attackers=7), []),
        (lambda game: game.edit(defenders=7), []),
    ],
)
def test_after_a_conquest_only_an_attacker_who_presses_on_keeps_markers(siege, go_on, left):
    assert held(go_on(siege.roll(kind="blitz"))) == (left, [])


def test_undoing_a_conquest_brings_its_markers_back(siege):
    siege.roll(kind="blitz").do(conquest.new_origin).do(conquest.take_back).do(combat.void)
    assert held(siege) == (["leader"], ["stronghold"])


def test_a_marker_set_after_a_conquest_is_for_the_next_target(siege):
    mark(siege.roll(kind="blitz"), "defence", "leader").do(conquest.press_on)
    assert held(siege.edit(defenders=3)) == (["leader"], ["leader"])


def test_a_new_origin_or_target_drops_that_sides_markers(siege):
    assert held(siege.do(conquest.new_target)) == (["leader"], [])
    mark(siege, "defence", "leader")
    assert held(siege.do(conquest.new_origin)) == ([], ["leader"])


def test_a_count_typed_after_a_defeat_is_a_new_origin(siege):
    assert held(siege.roll(2, 99, "blitz").edit(attackers=8)) == ([], ["stronghold"])


@pytest.mark.parametrize(
    "go_on",
    [
        lambda game: game.edit(attackers=7).edit(defenders=4),
        lambda game: game.edit(defenders=4).edit(attackers=7),
        lambda game: game.roll(70, 40),
    ],
)
def test_a_defenders_count_typed_after_a_defeat_is_a_new_target(siege, go_on):
    assert held(go_on(siege.roll(2, 99, "blitz"))) == ([], [])


def test_a_marker_set_after_a_defeat_is_for_the_next_target(siege):
    mark(siege.roll(2, 99, "blitz"), "defence", "stronghold", 0)
    assert held(mark(siege, "defence", "leader").edit(defenders=4))[1] == ["leader"]


def test_a_counter_attack_or_another_edition_drops_all_markers(siege):
    siege.with_names().pick(origin="Peru", target="Brazil")
    assert held(siege) == (["leader"], ["stronghold"])
    assert held(siege.pick(origin="Brazil")) == ([], [])
    assert held(mark(siege, "attack", "leader").do(territories.set_edition)) == ([], [])


def test_your_own_options_are_kept_from_battle_to_battle():
    options = Options(defence_bonus=1, attack_d8=2)
    game = Game().do(territories.set_edition, options=options).roll(40, 1, "blitz")
    table = game.do(conquest.press_on).table
    assert (table.edition, table.options) == ("own", options)


def test_in_teg_one_to_three_armies_move_in():
    game = Game(edition="teg").roll(40, 1, "blitz")
    assert game.table.conquest == (1, 3, 3)
    with pytest.raises(Refusal, match="Move in 1 to 3 armies"):
        game.do(conquest.move_in, armies=4)
    assert game.do(conquest.press_on).table.log_version == 1
