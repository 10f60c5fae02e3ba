import pytest

from tests.server import ROOT

pytestmark = pytest.mark.sqlite


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DATABASE_URL", "mysql://gm:hunter2@127.0.0.1/riskweb"),
        ("DATABASE_URL", "postgres://gm:hunter2@127.0.0.1:port/riskweb"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("RISKWEB_URL", "risk.example.org"),
        ("RISKWEB_LANGUAGE", "tlh"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(installation, variable, value):
    installation.environment[variable] = value
    line = installation.refusal("check")
    assert variable in line
    assert "hunter2" not in line


def test_a_database_that_does_not_answer_is_named(installation):
    installation.environment["DATABASE_URL"] = f"postgres://gm@127.0.0.1:{installation.port}/x"
    assert "The database cannot be used" in installation.refusal("reset-password")


def test_a_data_folder_that_cannot_be_made_is_named(installation):
    installation.folder.write_text("a file, not a folder")
    assert str(installation.folder) in installation.refusal("backup")


def test_djangos_own_commands_get_a_database_too(installation):
    installation.run("createsuperuser", "--noinput", "--username", "ana", "--email", "")
    assert "Name: ana" in installation.run("reset-password", "ana").stdout


def test_a_command_that_needs_no_data_writes_none(installation):
    installation.run("odds", 3, 2)
    installation.run("adjudicate", ROOT / "tests/cases/01-source-example.toml")
    assert "reset-password" in installation.run("--help").stdout
    assert not installation.folder.exists()
