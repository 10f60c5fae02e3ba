import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from battles.services.hosting import backups, kept_backups
from battles.services.hosting.kept_backups import all_backups, back_up_if_due
from tests.campaigns import live, resolve

pytestmark = pytest.mark.sqlite


@pytest.fixture
def campaign(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return live()


def let_pass(minutes):
    for file in kept_backups.folder().rglob("*"):
        then = file.stat().st_mtime - minutes * 60
        os.utime(file, (then, then))


def an_earlier_one(file, minute):
    """Give it the name of another time, as tests make many in one second."""
    return file.rename(file.with_name(f"riskweb-2020-01-01-12{minute:02}00-automatic.sqlite3"))


def days_in(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT count(*) FROM battles_day").fetchone()[0]


def test_only_a_resolved_day_brings_a_backup(campaign):
    assert back_up_if_due() is None
    resolve(campaign)
    assert days_in(back_up_if_due()) == 1
    let_pass(60)
    assert back_up_if_due() is None


def test_a_day_within_ten_minutes_is_backed_up_once_they_have_passed(campaign):
    resolve(campaign)
    back_up_if_due()
    resolve(campaign)
    let_pass(9)
    assert back_up_if_due() is None
    let_pass(1)
    assert days_in(back_up_if_due()) == 2


def test_a_day_that_is_resolved_during_a_backup_gets_the_next(campaign, monkeypatch):
    back_up = backups.back_up
    resolve(campaign)
    with monkeypatch.context() as patch:
        patch.setattr(backups, "back_up", lambda **how: (back_up(**how), resolve(campaign))[0])
        assert days_in(back_up_if_due()) == 1
    let_pass(10)
    assert days_in(back_up_if_due()) == 2


def test_a_clock_that_is_set_back_stops_no_backups(campaign):
    resolve(campaign)
    back_up_if_due()
    resolve(campaign)
    let_pass(-24 * 60)
    assert days_in(back_up_if_due()) == 2


def test_only_the_oldest_automatic_backups_are_deleted(campaign, monkeypatch):
    monkeypatch.setattr(kept_backups, "AUTOMATIC_KEPT", 3)
    resolve(campaign)
    first = an_earlier_one(back_up_if_due(), 0)
    peoples = {
        kept_backups.back_up_for_a_person(),
        backups.back_up(to=first.parent),
        shutil.copy(first, first.with_stem(f"{first.stem} copy")),
        shutil.copy(first, kept_backups.folder() / first.name),
    }
    unfinished = shutil.copy(first, first.with_name(f"{first.name}.77.partial"))
    for minute in range(1, 5):
        let_pass(11)
        resolve(campaign)
        an_earlier_one(back_up_if_due(), minute)

    assert [days_in(each.file) for each in all_backups() if each.is_automatic] == [5, 4, 3]
    assert {each.file for each in all_backups() if not each.is_automatic} == peoples
    assert not unfinished.exists()
