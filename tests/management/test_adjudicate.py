import json
from pathlib import Path

import pytest

from tests.commands import run

EXAMPLE = Path(__file__).parents[1] / "cases/01-source-example.toml"


def adjudicate(*arguments):
    return run("adjudicate", *arguments)


def changed(folder, old, new):
    path = folder / "changed.toml"
    path.write_text(EXAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return path


def test_it_prints_the_map_and_an_account_without_a_database():
    """The test has no database fixture, so pytest-django would fail any query."""
    done = adjudicate(EXAMPLE)

    assert (done.returncode, done.stderr) == (0, "")
    assert "7  .x  Ty*  .y" in done.stdout
    assert "Y (y): a strike of 5. X (x): defence 8 → 3." in done.stdout


def test_a_failed_expectation_exits_1_after_a_json_line_for_every_case(tmp_path):
    done = adjudicate(changed(tmp_path, 'winner = "y"', 'winner = "draw"'), EXAMPLE, "--json")
    first, second = map(json.loads, done.stdout.splitlines())

    assert done.returncode == 1
    assert first == second
    assert first["battles"] == [{"attacker": "X", "cell": "В6", "first": "y", "winner": "y"}]
    assert "changed.toml: expect.battles[1].winner: expected null" in done.stderr


@pytest.mark.parametrize("name", ["changed.toml", "missing.toml", "."])
def test_a_wrong_file_exits_2_with_one_line(tmp_path, name):
    changed(tmp_path, "alphabet", "alfabet")
    done = adjudicate(tmp_path / name, "--json")
    (line,) = done.stderr.splitlines()

    assert (done.returncode, done.stdout) == (2, "")
    assert f"{tmp_path / name}: " in line
