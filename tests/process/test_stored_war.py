"""A kept sample of a campaign that uses §9 to §13 opens whole. Fixtures are never made again.

Red, which holds Millford, is allied with Green. On day 1 its ship met the hidden Kraken, and Green
broke its peace with Blue. On day 2, which was played twice, the wild Bandits joined; Red gave Green
4 coins, and was given E3 and a boon. Day 3 is the last, and Red and Blue both offer peace.
"""

import json

import pytest

from tests.process.campaign import announced, exported, resolved, text_at
from tests.process.databases import query
from tests.process.test_stored_data import FIXTURES, install


@pytest.mark.parametrize("name", ["export-2-war.json"])
def test_an_export_is_imported_and_its_war_goes_on(server, name):
    the_war_goes_on(server, *announced(server, "import", FIXTURES / name))


@pytest.mark.sqlite
@pytest.mark.parametrize("name", ["database-3-war.sqlite3.gz"])
def test_a_database_is_migrated_and_its_war_goes_on(installation, name):
    file = install(installation, name)
    [(game,)] = query(file, "SELECT key FROM battles_game")
    secrets = query(file, "SELECT mark, secret FROM battles_faction")
    [(screen,)] = query(file, "SELECT secret FROM battles_publicscreen")
    [(annas,)] = query(file, "SELECT secret FROM battles_general WHERE name = 'Anna'")
    with installation as server:
        assert "Ships go missing" in server.client().get(f"/screen/{screen}/").text
        assert text_at(server.client().get(f"/join/{annas}/"), "h1") == "Day 3 of 3"
        the_war_goes_on(server, game, {mark: f"/join/{secret}/" for mark, secret in secrets})


def the_war_goes_on(server, game, links):
    red, blue = server.client(), server.client()
    reds, blues = red.get(links["r"]), blue.get(links["b"])
    assert text_at(reds, "h1") == "Day 3 of 3"
    assert "Kraken" in reds.text
    assert "Kraken" not in blues.text
    assert "Anna" in text_at(reds, ".play-units [data-cell=B1]")
    assert "Thank you for the coins" in red.get(f"{reds.path}?show=messages&to=g").text
    export = exported(server, game)
    assert [each["name"] for each in export["generals"]] == ["Anna", "Scribe"]
    assert len(export["underlay"]) == 1
    assert [each["text"] for each in export["news"]] == ["Ships go missing"]
    assert [each.get("played_by") for each in export["factions"]][-2:] == ["gm", "guard"]

    file = server.folder / "copy.json"  # as an ended campaign cannot be rolled back
    file.write_text(json.dumps(export), encoding="utf-8")
    copy, _links = announced(server, "import", file)
    for _ in range(2):
        server.run("rollback", copy)
    first = resolved(server, copy)
    assert (first["disbanded"], first["score"]["bandits"]) == (["Keep"], 0)

    last = resolved(server, game)
    assert last["treaties"] == [["r", "b", "peace"], ["r", "g", "alliance"]]
    assert last["units"]["Paladins"]["boons"] == ["Blessing"]
    assert (last["treasury"]["r"], last["treasury"]["g"]) == (20 - 4 + 3 * 2, 5 + 4)
    assert last["score"]["r"] == 6 + 3 + 2 + 1  # its land, Millford, E3 and its ship's cell
    assert text_at(blue.get(blues.path), ".scoreboard-winners") == "Victory Red"
