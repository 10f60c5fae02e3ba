import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.management.test_verify import SAMPLE_2
from tests.tables import Seat, played_log, soup_of, table_where, text_of

MANUAL = Path(__file__).parents[3] / "docs" / "sealed-dice.md"
PAGES = ["", "poll/", "log/", "luck/", "check/", "log.json", "log.csv", "share/", "names/"]


def test_the_seal_shown_before_the_first_roll_is_that_of_the_revealed_secret(seat):
    seal = seat.page.select_one("#seal").text
    secret = seat.roll().press("reveal").log["entries"][-1]["secret"]
    assert hashlib.sha256(secret.encode()).hexdigest() == seal
    assert secret in seat.stage
    assert seat.page.select_one("#seal").text not in (seal, "")
    assert seat.page.select_one("#last-hash").text == seat.log["entries"][-1]["hash"]


def test_the_secret_appears_nowhere_before_it_is_revealed(seat):
    first_page = seat.response.text
    seat.battle(9, 9).press("phrase", phrase="hello").roll()
    secret = seat.table.secret
    assert secret not in first_page + "".join(seat.fetch(page).text for page in PAGES)
    seat.press("reveal")
    assert seat.table.secret not in "".join(seat.fetch(page).text for page in PAGES)


def test_a_phrase_changes_every_later_roll():
    plain, stirred = Seat(table_where()), Seat(table_where()).press("phrase", phrase="mine")
    assert plain.table.secret == stirred.table.secret
    rolls = [s.battle(30, 30, "blitz").log["entries"][-1]["rolls"] for s in (plain, stirred)]
    assert all(a != b for a, b in zip(rolls[0][:5], rolls[1][:5], strict=True))


def test_a_phrase_may_come_before_the_first_roll(seat):
    assert "“open sesame”" in seat.press("phrase", phrase=" open\n sesame ").stage


@pytest.mark.parametrize("phrase", ["", " \0 ", "x" * 101, pytest.param("x" * 10**6, id="long")])
def test_a_blank_or_long_phrase_is_refused(seat, phrase):
    assert seat.press("phrase", phrase=phrase).alert.startswith("Your phrase:")
    assert seat.page.select_one("details[open] [role=alert]")


def test_revealing_twice_running_is_refused(seat):
    assert "already revealed" in seat.roll().press("reveal").press("reveal").alert


def test_the_manuals_checker_agrees_and_imports_nothing_of_ours(tmp_path):
    checker = re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    assert sum(bool(line) for line in checker.splitlines()) <= 30

    def check(log):
        (tmp_path / "log.json").write_text(json.dumps(log))
        command = [sys.executable, "-I", "-S", "-c", checker, "log.json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    log = json.loads(SAMPLE_2.read_text("utf-8"))
    assert check(log).stdout == f"{log['entries'][-2]['rolls'][0]['n']} rolls match\n"
    log = played_log()
    assert check(log).stdout == f"{log['entries'][-1]['rolls'][0]['n'] - 1} rolls match\n"
    log["entries"][0]["rolls"][0]["attack"][0] %= 6
    log["entries"][0]["rolls"][0]["attack"][0] += 1
    assert check(log).returncode == 1


def test_a_table_checks_its_own_log(seat):
    seat.battle(9, 9).roll().press("reveal").roll()
    verdict = text_of(soup_of(seat.fetch("check/")).select_one("[role=status]"))
    assert "2 rolls were recomputed" in verdict
    assert "1 roll cannot be recomputed" in verdict
    assert "seal you noted is not in this log" in seat.fetch("check/", noted_seal="0" * 9).text


def test_the_page_checks_an_uploaded_log(client):
    def upload(content):
        reply = client.post("/check/", {"log": SimpleUploadedFile("log.json", content.encode())})
        return text_of(soup_of(reply).select_one("[role=status], [role=alert]"))

    log = played_log()
    assert "all match" in upload(json.dumps(log))
    del log["entries"][0]
    assert "The check failed." in upload(json.dumps(log))
    assert "not a Riskweb dice log" in upload("{}")
    assert "larger than 2 MB" in upload(" " * (2 * 2**20 + 1))
