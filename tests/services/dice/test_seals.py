"""Restoring a backup, which a rolled-back transaction stands in for."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from battles.errors import Stale
from battles.models import Table
from battles.services.combat import Seen, Sides, fight
from battles.services.dice import seals
from battles.services.dice.tables import prune, unopened
from tests.services.dice.game import Game
from tests.tables import Seat

pytestmark = pytest.mark.django_db


@contextmanager
def lost_to_a_restore():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    seals.reseal_all()


def first_blitz(token):
    blank = unopened(token)
    seen = Seen(blank.key, blank.revision, token)
    return seen, fight(seen=seen, sides=Sides(30, 30), kind="blitz")


def test_dice_are_fresh_and_the_log_still_checks():
    game = Game().roll(9, 9)
    with lost_to_a_restore():
        lost = game.roll(30, 30, "blitz").events[-1]["rolls"]
        revealed = game.do(seals.reveal).events[-1]["secret"]
    assert game.table.secret != revealed
    assert game.roll(30, 30, "blitz").events[-1]["rolls"][:10] != lost[:10]
    assert game.do(seals.reveal).audit() == (game.table.roll_count, 0)
    assert game.table.log_version == 1


def test_forms_of_the_lost_play_stay_stale_though_one_backup_is_restored_twice():
    game, forms = Game().roll(90, 90), []
    with lost_to_a_restore():
        with lost_to_a_restore():
            forms += [game.seen, game.roll().seen]
        forms += [game.seen, game.roll().seen]
    for _ in range(3):
        for seen in forms:
            with pytest.raises(Stale):
                game.edit(seen=seen, attackers=5)
        game.roll()


@pytest.mark.parametrize("pruned", [False, True])
def test_the_first_form_of_a_table_that_is_gone_replays_nothing(pruned):
    if pruned:
        seen, lost = first_blitz("token")
        assert prune(idle_since=timezone.now() + timedelta(days=1)) == 1
    else:
        with lost_to_a_restore():
            seen, lost = first_blitz("token")
    with pytest.raises(Stale):
        fight(seen=seen, sides=Sides(30, 30), kind="blitz")
    assert not Table.objects.exists()
    table = first_blitz("token")[1].table
    assert table.secret != lost.table.secret
    assert table.revision > lost.table.revision


def test_the_pages_work_on_after_a_restore():
    old = Seat().battle(30, 30)
    assert seals.reseal_all() == 1
    assert old.roll().response.status_code == 409
    assert old.open().roll().table.roll_count == 2
    assert Seat().battle(30, 30).roll().table.roll_count == 2
