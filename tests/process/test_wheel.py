"""The wheel, as someone who installs it meets it: outside the checkout."""

import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.process.dice import roll, rolls_at
from tests.programs import program
from tests.server import ROOT, Server

pytestmark = pytest.mark.sqlite


def call(*command):
    subprocess.run(command, cwd=ROOT, check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder)
    [built] = folder.glob("*.whl")
    return built


def test_it_serves_with_all_its_files(wheel, tmp_path):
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


def test_on_the_newest_python_it_installs_starts_and_rolls(wheel, tmp_path):
    """This downloads the pinned versions of what the wheel says that it needs, and no more."""
    call(program("NEWEST_PYTHON", "python3.14"), "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    call(programs / "pip", "install", "--no-compile", "--constraint", "requirements.txt", wheel)

    server = Server(tmp_path / "data")
    server.command = [programs / "riskweb"]
    with server:
        phone = server.client()
        assert list(rolls_at(roll(phone, phone.get("/")))) == [1]
        assert len(server.processes()) == 1, "a worker would have to be tested under spawn too"
        assert server.stop() == 0
    assert "Traceback" not in server.output
