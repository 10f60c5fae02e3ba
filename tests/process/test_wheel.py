import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.server import ROOT, Server

pytestmark = pytest.mark.sqlite


def test_the_wheel_serves_outside_the_checkout_with_all_its_files(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path],
        cwd=ROOT,
        check=True,
    )
    [wheel] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    catalogues = {file.relative_to(ROOT) for file in ROOT.glob("battles/locale/*/*/*.mo")}
    assert {file.relative_to(site) for file in site.rglob("*.mo")} == catalogues

    server = Server(tmp_path / "data", PYTHONPATH=str(site))
    server.command = [sys.executable, "-P", "-m", "riskweb"]
    assert str(site) in server.run("findstatic", "riskweb.css").stdout
    with server:
        phone = server.client(headers={"Accept-Language": "ru"})
        for address in ["/", "/odds/", "/admin/login/"]:
            page = phone.get(address)
            assert (page.status, page.soup.html["lang"]) == (200, "ru")
            for tag in page.soup.select("[src], link[href]"):
                assert phone.get(tag.get("src") or tag["href"]).status == 200
