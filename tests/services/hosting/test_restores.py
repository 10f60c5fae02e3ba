import pytest

from battles.models import Game, PublicScreen, Table
from battles.services.campaign import public_screen
from battles.services.hosting import backups, restores
from tests.campaigns import live
from tests.process.databases import query
from tests.tables import table_where

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db(transaction=True)]


def test_a_server_never_sees_the_backups_dice(tmp_path, monkeypatch):
    """The database is looked at after each time that anything is copied."""
    old_secret = table_where().secret
    backup = backups.back_up(to=tmp_path)
    Table.objects.update(secret="revealed since")
    copy_into, seen = backups.copy_into, []

    def watched(target, *, source):
        copy_into(target, source=source)
        seen.extend(*query(backups.database_file(), "SELECT secret FROM battles_table"))

    monkeypatch.setattr(backups, "copy_into", watched)
    restores.restore(backup=backup)

    assert seen == ["revealed since", Table.objects.get().secret]
    assert old_secret not in seen


def test_a_campaign_that_was_deleted_since_has_its_links_named(tmp_path):
    _kept, deleted = live(name="Kept"), live(name="Deleted")
    backup = backups.back_up(to=tmp_path)
    deleted.delete()

    named = restores.restore(backup=backup).old_links

    assert [(each.campaign.name, each.mark) for each in named] == [
        ("Deleted", "r"),
        ("Deleted", "b"),
    ]
    assert Game.objects.count() == 2


def test_a_public_screens_replaced_link_stays_dead(tmp_path):
    public_screen.switch_on(campaign=(campaign := live()))
    backup = backups.back_up(to=tmp_path)
    public_screen.replace_screen_link(campaign=campaign, by="gm")
    secret = PublicScreen.objects.get().secret

    restores.restore(backup=backup)

    assert PublicScreen.objects.get().secret == secret
