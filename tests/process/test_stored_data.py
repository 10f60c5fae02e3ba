"""What an earlier version stored opens whole. Fixtures are added to, and never made again.

Each holds the same campaign. On day 1 the Heath March fought the source's example. On day 2, which
was rolled back and played again, its army retreated to B8 with the wounded. Day 3's orders are
given: the riders march to E8 and buy a point of attack, and a levy is raised at A9.
"""

import gzip

import pytest

from tests.process.campaign import announced, exported, hidden_fields, resolved, text_at
from tests.process.databases import query
from tests.process.dice import roll, rolls_at
from tests.server import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
ARMY, RIDERS = "General X’s army", "Heath riders"
ALTER_UNITS_AND_TERRITORIES = """
from django.db import connection
from battles.models import Territory, VirtualUnit
with connection.schema_editor() as editor:
    for model in Territory, VirtualUnit:
        old = model._meta.get_field("name")
        new = old.clone()
        new.max_length, new.model = 999, model
        new.set_attributes_from_name("name")
        editor.alter_field(model, old, new)
"""


def install(installation, name):
    installation.folder.mkdir()
    file = installation.folder / "riskweb.sqlite3"
    file.write_bytes(gzip.decompress((FIXTURES / name).read_bytes()))
    return file


@pytest.mark.sqlite
@pytest.mark.parametrize("name", ["database-1.sqlite3.gz", "database-2.sqlite3.gz"])
def test_a_database_is_migrated_and_both_its_games_go_on(installation, name):
    file = install(installation, name)
    keys = "SELECT key FROM battles_game JOIN battles_{} ON id = game_ptr_id"
    [(table,)], [(game,)] = query(file, keys.format("table")), query(file, keys.format("campaign"))
    [(secret,)] = query(file, "SELECT secret FROM battles_faction WHERE mark = 'x'")

    with installation as server:
        the_table_goes_on(server, f"/t/{table}/")
        the_campaign_goes_on(server, game, f"/join/{secret}/")


@pytest.mark.sqlite
def test_a_migration_can_rebuild_the_tables_of_units_and_territories(installation):
    file = install(installation, "database-1.sqlite3.gz")
    units = "SELECT key, territory_id FROM battles_virtualunit ORDER BY key"
    before = query(file, units)

    installation.shell(ALTER_UNITS_AND_TERRITORIES)

    assert len(query(file, "SELECT 1 FROM sqlite_master WHERE sql LIKE '%varchar(999)%'")) == 2
    assert query(file, units) == before


@pytest.mark.sqlite
def test_migrated_days_have_the_same_reports_and_standings_as_new_ones(installation):
    file = install(installation, "database-1.sqlite3.gz")
    announced(installation, "import", FIXTURES / "export-1.json")
    parts = query(
        file,
        """SELECT mark, number, cells, strength, events FROM battles_factionday
        JOIN battles_faction AS faction ON faction.id = faction_id
        ORDER BY campaign_id, number, mark""",
    )
    assert len(parts) == 12
    assert parts[:6] == parts[6:]


@pytest.mark.parametrize("name", ["export-1.json", "export-2.json"])
def test_an_export_is_imported_and_its_campaign_goes_on(server, name):
    game, links = announced(server, "import", FIXTURES / name)
    the_campaign_goes_on(server, game, links["x"])


def the_table_goes_on(server, address):
    phone = server.client()
    page = phone.get(address)
    stored = rolls_at(page)
    assert {number: len(faces) for number, faces in stored.items()} == {1: 5, 2: 5, 3: 5}

    page = roll(phone, page)
    assert rolls_at(page) == stored | {4: rolls_at(page)[4]}
    phone.post(*reveal_form(page))
    log = server.folder / "log.json"
    log.write_bytes(phone.get(f"{address}log.json").text.encode())
    assert "4 rolls were recomputed" in server.run("verify", log).stdout


def reveal_form(page):
    form = page.soup.select_one("[name=action][value=reveal]").find_parent("form")
    return form.get("action") or page.path, hidden_fields(form) | {"action": "reveal"}


def the_campaign_goes_on(server, game, link):
    phone = server.client()
    page = phone.get(link)
    assert text_at(page, "h1") == "Day 3"
    on_the_map = {layer["data-faction"] for layer in page.soup.select("game-map [data-faction]")}
    assert on_the_map == {"Heath March", "Mill League"}
    assert "5/3/3/2" in text_at(page, ".play-units [data-cell=B8]")
    assert "Marches to E8." in text_at(page, ".play-units [data-cell=E9]")
    for day, line in (1, "Battle at C6, attacked from B7"), (2, "Retreats: B7 → B8."):
        assert line in text_at(phone.get(f"{page.path}?show=reports&day={day}"))
    assert [day["undone"] for day in exported(server, game)["days"]] == [False, True, False]

    third = resolved(server, game)
    units = {name: (unit["cell"], unit["stats"]) for name, unit in third["units"].items()}
    assert units[ARMY] == ("B8", [5, 3 + 5 // 2, 3, 2])
    assert units[RIDERS] == ("E8", [3 + 1, 6, 3, 3])
    assert units["Levy"] == ("A9", [1, 1, 1, 1])
    assert third["treasury"]["x"] == 14 - 2 - 10
    coins = text_at(phone.get(f"{page.path}?show=statement"), ".play-statement td")
    assert coins == "2 left: 2 −10 −2 14"

    for _ in range(3):
        server.run("rollback", game)
    assert text_at(phone.get(page.path), "h1") == "Day 1"
    first = resolved(server, game)["units"]
    assert (first[ARMY]["stats"], first["Millford Keep"]["stats"]) == ([5, 3, 3, 2], [0, 3, 0, 0])
