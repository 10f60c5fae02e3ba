import sqlite3
from contextlib import closing

import pytest
from django.test import Client

from battles.services.hosting import kept_backups
from tests.admin.desk import account, signed_in, words

PAGE = "/admin/backups/"

pytestmark = pytest.mark.django_db(transaction=True)  # a backup holds only what is committed


@pytest.mark.sqlite
def test_one_press_makes_a_backup_and_downloads_it(host, tmp_path):
    assert "No backup yet" in words(host.visit("/admin/"))
    page = host.press(host.visit(PAGE), "Back up and download")
    reply = host.client.get(page.select_one("[http-equiv=refresh]")["content"].partition("=")[2])
    assert reply["Content-Disposition"].startswith('attachment; filename="riskweb-')
    (tmp_path / "saved").write_bytes(reply.getvalue())
    with closing(sqlite3.connect(tmp_path / "saved")) as saved:
        assert saved.execute("SELECT name FROM battles_game").fetchall() == [("Nightjar",)]
    assert "Last backup: just now" in words(host.visit("/admin/"))


@pytest.mark.sqlite
def test_a_form_sent_twice_makes_one_backup_and_the_next_page_makes_another(host):
    page = host.visit(PAGE)
    first, again = host.press(page, "Back up"), host.press(page, "Back up")
    assert (first.location, len(kept_backups.all_backups())) == (again.location, 1)
    assert len(host.press(again, "Back up").select(".desk-list a")) == 2


@pytest.mark.sqlite
def test_only_a_superuser_gets_a_backup_and_nobody_any_other_file(host, tmp_path):
    file = PAGE + kept_backups.back_up_for_a_person().name
    other = signed_in(account("other"))
    for client, status in (other, 403), (Client(), 302):
        replies = client.get(PAGE), client.post(PAGE), client.get(file)
        assert {reply.status_code for reply in replies} == {status}
    assert PAGE not in other.get("/admin/").text

    (tmp_path / "secret-key").write_text("secret")
    for name in ["../secret-key", "..%2Fsecret-key", "..%5Csecret-key", "automatic"]:
        assert host.client.get(PAGE + name, follow=True).status_code == 404


@pytest.mark.postgresql
def test_on_postgresql_it_says_what_to_use(host):
    assert "pg_dump" in words(host.visit(PAGE))
    assert "pg_dump" in host.client.post(PAGE).text
    assert "No backup yet" not in words(host.visit("/admin/"))
