import json
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[1] / "cases/01-source-example.toml"


@pytest.fixture
def adjudicate(tmp_path, monkeypatch):
    monkeypatch.setenv("RISKWEB_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "riskweb.settings")
    monkeypatch.delenv("DATABASE_URL", raising=False)
    return lambda *arguments: subprocess.run(
        [sys.executable, "-m", "riskweb", "adjudicate", *arguments],
        capture_output=True,
        encoding="utf-8",
    )


def changed(folder, old, new):
    path = folder / "changed.toml"
    path.write_text(EXAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return path


def test_it_prints_the_map_and_an_account_without_a_database(adjudicate, tmp_path):
    done = adjudicate(EXAMPLE)

    assert (done.returncode, done.stderr) == (0, "")
    assert "7  .x  Ty*  .y" in done.stdout
    assert "Y (y): a strike of 5. X (x): defence 8 → 3." in done.stdout
    assert not list(tmp_path.glob("*.sqlite3"))


def test_a_failed_expectation_exits_1_after_a_json_line_for_every_case(adjudicate, tmp_path):
    done = adjudicate(changed(tmp_path, 'winner = "y"', 'winner = "draw"'), EXAMPLE, "--json")
    first, second = map(json.loads, done.stdout.splitlines())

    assert done.returncode == 1
    assert first == second
    assert first["battles"] == [{"attacker": "X", "cell": "В6", "first": "y", "winner": "y"}]
    assert "changed.toml: expect.battles[1].winner: expected null" in done.stderr


@pytest.mark.parametrize("name", ["changed.toml", "missing.toml", "."])
def test_a_wrong_file_exits_2_with_one_line(adjudicate, tmp_path, name):
    changed(tmp_path, "alphabet", "alfabet")
    done = adjudicate(tmp_path / name, "--json")
    (line,) = done.stderr.splitlines()

    assert (done.returncode, done.stdout) == (2, "")
    assert f"{tmp_path / name}: " in line
