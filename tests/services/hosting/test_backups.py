import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from battles.services.hosting.backups import read_only_address


@pytest.mark.parametrize(
    ("file", "address"),
    [
        (r"\\nas\share\a b.sqlite3", "file:////nas/share/a%20b.sqlite3?mode=ro"),
        (r"C:\Игры\#1.db", "file:///C:/%D0%98%D0%B3%D1%80%D1%8B/%231.db?mode=ro"),
    ],
)
def test_a_windows_path_gives_an_address_with_no_host(file, address):
    assert read_only_address(PureWindowsPath(file)) == address


def test_sqlite_opens_a_path_that_begins_as_a_share_does(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a")) as database:
        database.execute("PRAGMA user_version = 7")
    address = read_only_address(PurePosixPath(f"/{tmp_path}/a"))
    assert address.startswith("file:////")
    with closing(sqlite3.connect(address, uri=True)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (7,)
