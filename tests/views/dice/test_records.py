"""Luck, downloads and older rolls, for short logs and long ones."""

import csv
import json
from io import BytesIO

import pytest
from django.db.models.fields.json import JSONField
from openpyxl import load_workbook

from battles.formats.dice.roll_log import read_log
from battles.rules.dice.audit import audit
from battles.services import combat
from battles.services.dice import conquest, history, markers
from battles.views import throttle
from battles.views.dice import records
from battles.views.lanes import lane_of
from tests.services.dice.game import Game
from tests.tables import soup_of

pytestmark = pytest.mark.django_db

WHOLE_LOG = ["check/", "luck/", "log.json", "log.csv", "log.xlsx"]


@pytest.fixture
def fetch(client):
    return lambda game, page="": client.get(game.table.get_absolute_url() + page)


def commanders():
    game = Game(edition="2210").do(markers.set_marker, side="attack", marker="commanders", count=1)
    return game.roll(60, 60, "blitz")


@pytest.mark.parametrize(
    ("play", "version"),
    [
        (lambda: Game(2, edition="risiko").roll(9, 1, "blitz").do(conquest.press_on), 1),
        (lambda: Game().with_names().pick(attacker="Blue").roll(9, 9), 1),
        (lambda: Game().with_names().pick(origin="Peru").roll(9, 9), 2),
        (lambda: Game(2).roll(9, 2).do(conquest.move_in).do(conquest.take_back), 2),
        (commanders, 2),
    ],
)
def test_a_log_is_version_2_only_if_it_must_be(fetch, play, version):
    content = fetch(play(), "log.json").content
    assert json.loads(content)["version"] == version
    assert audit(read_log(BytesIO(content))).still_sealed


def test_luck_counts_eight_sided_dice_apart(fetch):
    game = commanders()
    attacker, defender = soup_of(fetch(game, "luck/")).select(".luck")
    six, eight = ([int(n.text) for n in bars.select("span")] for bars in attacker.select(".faces"))
    thrown = [roll["attack"][0] for roll in game.events[0]["rolls"]]
    assert (len(six), eight) == (6, [thrown.count(face) for face in range(1, 9)])
    assert len(defender.select(".faces")) == 1


def test_the_xlsx_has_the_rows_of_the_csv(fetch, monkeypatch):
    game = commanders()
    sheet = load_workbook(BytesIO(fetch(game, "log.xlsx").content)).active
    rows = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
    assert rows == list(csv.reader(fetch(game, "log.csv").content.decode("utf-8-sig").splitlines()))
    assert (len(rows), rows[1][-1]) == (game.table.roll_count + 1, "eight-sided attack dice: 1")
    monkeypatch.setattr(records, "MOST_XLSX_ROLLS", 5)
    assert fetch(game, "log.xlsx")["Location"].endswith("/log.csv")


def test_a_long_log_comes_whole_through_its_batches(fetch, monkeypatch):
    monkeypatch.setattr(history, "ENTRIES_AT_ONCE", 2)
    game = Game().roll(9, 9).roll(10_000, 10_000, "blitz").do(combat.void).roll(kind="blitz")
    game.roll(10_000, 10_000, "blitz")
    json_reply, csv_reply = fetch(game, "log.json"), fetch(game, "log.csv")
    assert json_reply.streaming
    assert audit(read_log(BytesIO(json_reply.getvalue()))) == (0, game.table.roll_count)
    _, *rows = csv.reader(csv_reply.getvalue().decode("utf-8-sig").splitlines())
    assert [int(row[0]) for row in rows] == list(range(1, game.table.roll_count + 1))


@pytest.mark.parametrize("page", ["", "log/", "poll/?revision=0"])
def test_a_page_never_loads_the_whole_of_a_long_blitz(fetch, monkeypatch, page):
    game, loaded = Game().roll(2000, 2000, "blitz"), []

    def measured(field, value, *more, load=JSONField.from_db_value):
        loaded.append(len(value or ""))
        return load(field, value, *more)

    monkeypatch.setattr(JSONField, "from_db_value", measured)
    assert f"Blitz of {game.table.roll_count} rolls" in fetch(game, page).text
    assert 1000 < max(loaded) < 5000


@pytest.mark.parametrize("page", WHOLE_LOG)
def test_reading_a_whole_log_is_throttled_and_keeps_off_the_threads_for_play(
    fetch, monkeypatch, page
):
    game = Game().roll(9, 9)
    assert lane_of(game.table.get_absolute_url() + page).is_slow
    monkeypatch.setattr(throttle.LOGS, "a_minute", 1)
    assert 429 in [fetch(game, page).status_code for _ in range(3)]


def test_paging_back_through_blitzes_reaches_every_entry(fetch):
    game, page, titles = Game(), "log/", []
    for armies in [200, 9, 9, 200, 200, 30, 30, 30]:
        game.roll(armies, armies, "blitz")
    while page:
        soup = soup_of(fetch(game, page))
        titles += [heading.text for heading in soup.select("article h2")]
        older = soup.select_one('a[href*="before="]')
        page = older and older["href"].removeprefix("../")
    assert titles[::-1] == [f"Blitz of {len(event['rolls'])} rolls" for event in game.events]
