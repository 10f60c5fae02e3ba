import json

import pytest

from tests.server import wait_until

pytestmark = pytest.mark.sqlite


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
