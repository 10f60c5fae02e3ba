from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from battles.models import Entry, Game, Player, Territory
from tests.tables import Seat, table_where

pytestmark = pytest.mark.django_db(transaction=True)


def prune(*options):
    call_command("prune", *options, stdout=(out := StringIO()))
    return out.getvalue().strip()


def test_only_idle_tables_go_and_with_all_that_is_theirs():
    idle, busy, other_game = Seat(table_where()).roll(), Seat(table_where()), Game.objects.create()
    Seat(f"{idle.address}names/").press("player", name="Ana").press("classic")
    Game.objects.update(changed=timezone.now() - timedelta(days=91))
    busy.roll()
    assert prune("--days", "100") == "Tables removed: 0"
    assert prune("--dry-run") == "Tables that would be removed: 1"
    assert prune() == "Tables removed: 1"
    assert {game.key for game in Game.objects.all()} == {busy.table.key, other_game.key}
    assert [model.objects.count() for model in (Entry, Player, Territory)] == [1, 0, 0]


@pytest.mark.parametrize("days", ["0", "soon", "9" * 20])
def test_bad_days_are_refused(days):
    with pytest.raises(CommandError, match="--days must be"):
        prune("--days", days)
