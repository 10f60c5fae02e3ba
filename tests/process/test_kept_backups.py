import json

import pytest

from tests.server import wait_until

pytestmark = pytest.mark.sqlite

REPLACE_A_LINK = """
from battles.models import Faction
from battles.services.campaign import codes, links
old = codes.code(faction := Faction.objects.first())
links.replace_link(faction=faction, by="gm")
print(old, codes.code(faction))
"""


def test_the_server_backs_a_resolved_day_up_and_the_desks_download_restores_it(server, tmp_path):
    game = json.loads(server.run("demo", "--json").stdout)["game"]
    server.run("resolve", game)
    wait_until(lambda: any(server.folder.glob("backups/automatic/*.sqlite3")), "it is backed up")
    after_one_day = json.loads(server.run("export", game).stdout)
    server.run("resolve", game)

    gm = server.client(headers={"Accept-Encoding": "identity"})
    gm.sign_in(server.password)
    [link] = gm.get("/admin/backups/").soup.select(".desk-list a")
    (tmp_path / "saved").write_bytes(gm.get(link["href"]).sent)
    server.run("restore", tmp_path / "saved")
    assert json.loads(server.run("export", game).stdout)["days"] == after_one_day["days"]


def test_a_restore_revives_no_code_whose_link_was_replaced(server):
    server.run("demo")
    backup = server.run("backup").stdout.strip()
    old, new = server.shell(REPLACE_A_LINK).split()
    server.run("restore", backup)
    phone = server.client()
    phone.get("/")
    assert phone.post("/join/", {"code": old}).status == 422
    assert phone.post("/join/", {"code": new}).path.startswith("/play/")


def test_a_backup_that_fails_is_reported_and_play_goes_on(server):
    (server.folder / "backups").write_text("a file where the folder should be")
    server.run("resolve", json.loads(server.run("demo", "--json").stdout)["game"])
    wait_until(lambda: "The automatic backup failed" in server.output, "it is reported")
    assert server.client().get("/").status == 200
    assert "Traceback" not in server.output
