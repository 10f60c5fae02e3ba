"""Statements that are composed once read just what the ORM reads."""

from django.utils import timezone

from battles.models import Campaign, Table
from battles.services.campaign import faction_rows
from battles.services.combat import Sides, fight
from battles.services.dice import table_rows
from battles.services.dice.tables import Seen
from tests.campaigns import faction, live
from tests.tables import table_where


def fields(row):
    values = {each.name: getattr(row, each.attname) for each in row._meta.concrete_fields}
    return {name: (type(value), value) for name, value in values.items()}


def test_a_faction_and_its_campaign(db):
    game = live()
    Campaign.objects.update(deadline=timezone.now(), house_rules={"upkeep": 2})
    expected = faction(game, "b")
    found = faction_rows.find(expected.key)
    assert fields(found) == fields(expected)
    assert fields(found.campaign) == fields(expected.campaign)
    assert faction_rows.find("nobody") is None


def test_a_table_and_its_last_entries(db):
    key = table_where(2, attackers=30, defenders=20).key
    for _ in range(3):
        fight(seen=Seen(key, None), sides=Sides(None, None), kind="roll")
    table = Table.objects.get(key=key)
    assert fields(table_rows.find(key, watching=False)) == fields(table)
    newest = table.entries.order_by("-revision")[:2]
    assert list(map(fields, table_rows.last_two_entries(table))) == list(map(fields, newest))
