from pathlib import Path

import pytest

from tests.commands import refusal
from tests.process.databases import query
from tests.process.dice import roll, rolls_at

pytestmark = pytest.mark.sqlite
FROM_THE_FUTURE = (
    "INSERT INTO django_migrations (app, name, applied) VALUES ('battles', '9999', '')"
)


def backup_of(installation, *arguments):
    return Path(installation.run("backup", *arguments).stdout.strip())


def test_a_running_server_is_backed_up_and_restored_and_the_restore_undone(server, tmp_path):
    phone = server.client()
    table = roll(phone, phone.get("/"))
    backup = backup_of(server, tmp_path / "día 1 #2?.db")
    roll(phone, table)

    replaced = server.run("restore", backup).stdout.split(" kept in ")[1].strip()
    assert rolls_at(phone.get(table.path)).keys() == {1}
    assert rolls_at(roll(phone, phone.get(table.path))).keys() == {1, 2}

    server.run("restore", backup)
    server.run("restore", replaced)
    assert rolls_at(phone.get(table.path)).keys() == {1, 2}


@pytest.mark.parametrize("name", ["stick", "stick.d/"])
def test_a_folder_that_is_missing_is_not_taken_for_a_files_name(transactional_db, tmp_path, name):
    assert "There is no folder" in refusal("backup", f"{tmp_path}/{name}")
    assert not list(tmp_path.iterdir())


def test_a_backup_never_overwrites(installation, tmp_path):
    first, second = backup_of(installation, tmp_path), backup_of(installation, tmp_path)
    assert first != second
    assert "already exists" in installation.run("backup", first, check=False).stderr


@pytest.mark.parametrize("command", ["reset-password", "migrate"])
def test_a_backup_is_taken_before_a_migration(installation, command):
    installation.run("migrate", "auth", "0011")
    assert not (installation.folder / "backups").exists(), "there was nothing to back up"
    before = query(installation.folder / "riskweb.sqlite3", "SELECT * FROM django_migrations")

    installation.run(command)
    installation.run(command)

    [backup] = (installation.folder / "backups").iterdir()
    assert query(backup, "SELECT * FROM django_migrations") == before


def test_a_database_from_a_newer_version_is_refused_untouched(installation, migrated):
    installation.copy_database_of(migrated)
    file = installation.folder / "riskweb.sqlite3"
    query(file, FROM_THE_FUTURE)
    query(file, "PRAGMA journal_mode=DELETE")
    before = file.read_bytes()
    serve = ["serve", "--host", "127.0.0.1", "--port", installation.port]
    for command in [serve, ["migrate"], ["reset-password"]]:
        done = installation.run(*command, check=False)
        assert done.returncode == 2
        assert "newer Riskweb" in done.stderr
    assert file.read_bytes() == before


def test_only_a_sound_backup_of_ours_is_restored(installation, migrated, tmp_path):
    good = backup_of(installation.copy_database_of(migrated)).read_bytes()
    live = installation.folder / "riskweb.sqlite3"
    before = live.read_bytes()
    contents = {
        "empty": b"",
        "text": b"attackers,defenders\n" * 20,
        "cut": good[: len(good) // 2],
        "scratched": good[:-8192] + b"\xff" * 8192,
        "newer": good,
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    query(tmp_path / "newer", FROM_THE_FUTURE)
    query(tmp_path / "foreign", "CREATE TABLE recipes (name)")

    for file in [*(tmp_path / name for name in [*contents, "foreign"]), tmp_path, live]:
        done = installation.run("restore", file, check=False)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert live.read_bytes() == before


def test_a_damaged_database_is_kept_and_replaced_by_a_backup(installation, migrated):
    installation.copy_database_of(migrated).run("reset-password")
    installation.run("demo")
    backup = backup_of(installation)
    live = installation.folder / "riskweb.sqlite3"
    live.write_bytes(b"ruined" * 1000)
    assert "cannot be read" in installation.run("backup", check=False).stderr

    said, kept = installation.run("restore", backup).stdout.strip().split(" kept in ")

    assert query(live, "SELECT username FROM auth_user") == [("gm",)]
    assert Path(kept).read_bytes() == b"ruined" * 1000
    assert "replace it again" in said, "nothing is left to say which links were replaced"
    assert all(name in said for (name,) in query(live, "SELECT name FROM battles_faction"))
