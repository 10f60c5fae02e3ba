"""Edits from several phones at one table."""

import pytest

from battles.errors import Stale
from battles.services import combat
from battles.services.combat import Seen
from battles.services.dice import conquest
from tests.services.dice.game import Game

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    return Game(2).edit(attackers=27, defenders=22)


def test_two_phones_set_their_own_sides_at_once(game):
    seen = game.seen
    game.edit(seen=seen, defence_dice=1).edit(seen=seen, attackers=12)
    [roll] = game.roll().events[-1]["rolls"]
    assert game.events[-1]["before"] == {"attackers": 12, "defenders": 22}
    assert (len(roll["attack"]), len(roll["defence"])) == (3, 1)


@pytest.mark.parametrize("meanwhile", [Game.roll, lambda game: game.edit(attackers=5)])
def test_a_late_edit_is_refused(game, meanwhile):
    """The roll costs the attacker nothing, and still the edit was made without seeing it."""
    seen = game.seen
    before = meanwhile(game).table.columns()
    with pytest.raises(Stale):
        game.edit(seen=seen, attackers=28)
    assert game.table.columns() == before


@pytest.mark.parametrize("revision", [-1, 99])
def test_a_revision_that_never_was_is_stale(game, revision):
    with pytest.raises(Stale):
        game.edit(seen=Seen(game.key, revision), attackers=28)


def test_a_roll_that_is_sent_again_is_stale(game):
    seen = game.seen
    game.roll(seen=seen)
    with pytest.raises(Stale):
        game.roll(seen=seen)
    assert game.table.roll_count == 1


def test_a_single_roll_respects_the_armies_to_keep(game):
    assert len(game.roll(6, 9, keep=5).events[-1]["rolls"][0]["attack"]) == 1


def test_a_move_in_with_no_names_can_be_taken_back(game):
    game.roll(10, 2).do(conquest.press_on).edit(defenders=4).do(conquest.take_back)
    assert game.table.conquest == (3, 9, 9)
    assert game.do(combat.void).sides == "- - 10 v - - 2"
