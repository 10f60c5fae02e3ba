import pytest
from django.contrib.auth.models import Permission

from battles.models import Entry
from tests.tables import Seat


@pytest.fixture
def table(db):
    return Seat().battle(9, 9, "blitz").press("reveal").battle(9, 9).table


def pages(table):
    return [
        "/admin/battles/table/",
        f"/admin/battles/table/{table.pk}/change/",
        f"/admin/battles/entry/?table__exact={table.pk}",
        *(f"/admin/battles/entry/{entry.pk}/change/" for entry in table.entries.all()),
    ]


def test_a_superuser_sees_tables_and_rolls_but_no_sealed_secret(admin_client, table):
    replies = [admin_client.get(page) for page in pages(table)]
    assert {reply.status_code for reply in replies} == {200}
    text = "".join(reply.text for reply in replies)
    assert table.seal in text
    assert f"Roll {table.roll_count}" in text
    assert table.secret not in text


@pytest.mark.parametrize("query", ["table/?secret__startswith=a", "entry/?table__secret__gt=8"])
def test_the_secret_cannot_be_spelt_out_by_filtering(admin_client, table, query):
    assert admin_client.get(f"/admin/battles/{query}").status_code == 400


def test_nothing_can_be_changed(admin_client, table):
    entry = Entry.objects.first()
    for page in [f"table/{table.pk}/change/", f"entry/{entry.pk}/delete/", "table/add/"]:
        assert admin_client.post(f"/admin/battles/{page}", {"post": "yes"}).status_code == 403


def test_other_staff_see_none_of_it(client, django_user_model, table):
    staff = django_user_model.objects.create(username="gm", is_staff=True)
    staff.user_permissions.set(Permission.objects.all())
    client.force_login(staff)
    assert {client.get(page).status_code for page in pages(table)} == {403}
