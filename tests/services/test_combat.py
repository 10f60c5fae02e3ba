"""Writes that race, each on a connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from battles.errors import Stale
from battles.models import Entry, Table
from battles.rules.dice.audit import Log, audit
from battles.services.combat import Sides, fight
from battles.services.dice.history import links_of
from battles.services.dice.tables import Seen, unopened
from tests.tables import table_where

pytestmark = pytest.mark.django_db(transaction=True)

PHONES = 6


def at_once(write):
    barrier = Barrier(PHONES)

    def phone(number):
        barrier.wait()
        try:
            return write(number)
        except Stale:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(PHONES) as pool:
        return list(pool.map(phone, range(PHONES)))


def test_the_same_first_form_from_many_phones_is_one_table_and_one_roll():
    seen = Seen(unopened("token").key, 0, "token")
    changes = at_once(lambda _: fight(seen=seen, sides=Sides(9, 9), kind="roll"))
    assert (Table.objects.count(), Entry.objects.count()) == (1, 1)
    assert [change.table.roll_count for change in changes] == [1] * PHONES


def test_of_different_rolls_at_one_revision_exactly_one_happens():
    table = table_where()
    for revision in range(1, 6):
        seen = Seen(table.key, revision)
        changes = at_once(lambda n, seen=seen: fight(seen=seen, sides=Sides(9 + n, 9), kind="roll"))
        assert sum(change is not None for change in changes) == 1
    table.refresh_from_db()
    assert audit(Log(table.first_seal, list(links_of(table)), table.last_hash)).still_sealed == 5
