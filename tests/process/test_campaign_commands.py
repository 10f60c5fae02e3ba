"""`load`, `resolve`, `rollback`, `export`, `import` and `demo`, as an outside script runs them."""

import json
import re

import pytest

from tests.process.campaign import announced, exported, order_form, resolved, text_at
from tests.server import ROOT

CASES = ROOT / "tests" / "cases"
EXAMPLE = CASES / "01-source-example.toml"
AFTER_THE_EXAMPLE = {"X": [5, 3, 3, 2], "Y": [3, 5, 1, 3], "fort": [0, 3, 0, 0]}


def stats_in(result):
    return {name: unit["stats"] for name, unit in result["units"].items()}


def test_the_first_command_makes_the_database_and_still_prints_only_json(installation):
    done = installation.run("load", EXAMPLE, "--json")
    said = json.loads(done.stdout)

    assert (done.stderr, list(said["links"])) == ("", ["x", "y"])
    assert stats_in(resolved(installation, said["game"])) == AFTER_THE_EXAMPLE


@pytest.mark.parametrize("number", ["02", "22"])
def test_a_loaded_case_resolves_as_it_is_adjudicated_and_again_after_a_rollback(
    shared_server, number
):
    [case] = CASES.glob(f"{number}-*.toml")
    adjudicated = json.loads(shared_server.run("adjudicate", case, "--json").stdout)
    game, _ = announced(shared_server, "load", case)

    assert resolved(shared_server, game) == adjudicated
    shared_server.run("rollback", game)
    assert "none to roll back" in shared_server.refusal("rollback", game)
    assert resolved(shared_server, game) == adjudicated


def test_without_json_the_commands_speak_to_a_person(shared_server):
    said = shared_server.run("load", EXAMPLE).stdout
    game = re.search(r"Key: (\w+)", said)[1]
    link = re.search(r"x: (/\S+)", said)[1]

    assert "Marches to В\u20116." in text_at(shared_server.client().get(link))
    account = shared_server.run("resolve", f" {game.upper()} ").stdout
    assert "Y (y): a strike of 5. X (x): defence 8 → 3." in account
    assert shared_server.run("rollback", game).stdout == "Day 1 is to be played again.\n"


def test_an_export_comes_back_as_a_new_game_with_new_links_and_its_history(shared_server, tmp_path):
    game, links = announced(shared_server, "load", EXAMPLE)
    first_day = resolved(shared_server, game)
    file = tmp_path / "война 1.json"
    file.write_text(shared_server.run("export", game).stdout, encoding="utf-16")  # as PowerShell
    original = json.loads(file.read_bytes())

    copy, new_links = announced(shared_server, "import", file)

    assert (original["format"], original["version"]) == ("riskweb-campaign", 1)
    assert copy != game
    assert new_links.keys() == links.keys()
    assert not set(new_links.values()) & set(links.values())
    again = exported(shared_server, copy)
    assert again["journal"].pop()["action"] == "imported"
    assert again == original
    assert text_at(shared_server.client().get(new_links["y"]), "h1") == "Day 2"

    shared_server.run("rollback", copy)
    assert exported(shared_server, game) == original
    assert resolved(shared_server, copy) == first_day


def test_in_the_demo_the_sources_example_is_one_order_away(shared_server):
    game, links = announced(shared_server, "demo")
    for link in links.values():
        assert shared_server.client().get(link).soup.select_one("game-map")
    phone = shared_server.client()
    march = order_form(phone, phone.get(links["x"]).path, "move", unit="X", route="C6")
    assert phone.post(*march).status == 200

    result = resolved(shared_server, game)

    assert [(each["cell"], each["first"]) for each in result["battles"]] == [("C6", "y")]
    names = ["General X’s army", "General Y’s army", "Millford Keep"]
    assert [stats_in(result)[name] for name in names] == list(AFTER_THE_EXAMPLE.values())
