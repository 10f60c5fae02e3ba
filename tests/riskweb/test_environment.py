import pytest

from riskweb import environment


def test_a_sqlite_url_keeps_the_options_that_make_writes_safe(tmp_path):
    default = environment.database("", data_dir=tmp_path)
    given = environment.database("sqlite:////srv/games.db", data_dir=tmp_path)
    assert given["NAME"] == "/srv/games.db"
    assert given["OPTIONS"] == default["OPTIONS"]
    assert "journal_mode=WAL" in given["OPTIONS"]["init_command"]


def test_a_postgresql_url_may_carry_options_and_an_escaped_password(tmp_path):
    url = "postgresql://gm:p%40ss@db/games?sslmode=require&connect_timeout=9"
    given = environment.database(url, data_dir=tmp_path)
    assert given["PASSWORD"] == "p@ss"
    assert given["OPTIONS"].items() >= {"sslmode": "require", "connect_timeout": 9}.items()


@pytest.mark.parametrize("left_behind", ["", "cut short"])
def test_a_key_that_was_never_written_whole_is_made_anew(tmp_path, left_behind):
    (tmp_path / "secret-key").write_text(left_behind)
    key = environment.kept_secret_key(tmp_path)
    assert len(key) == environment.KEY_LENGTH
    assert (tmp_path / "secret-key").read_text() == key
