"""Ending a campaign, looking back on it, and taking it away."""

import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from battles.models import Campaign, Game
from tests.admin.desk import Desk, account, alerts, every_row, march, signed_in, soup, words
from tests.campaigns import briefing, faction, fresh, live, resolve, roll_back, state

IMPORT = "/admin/battles/campaign/import/"


def table(section):
    return [[words(each) for each in row.select("th, td")] for row in section.select("tr")]


def sheet(reply):
    return list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_ending_revealing_reopening_and_going_back_to_setting_up(desk, campaign):
    page = desk.press(desk.open("end"), "End the campaign")
    assert "Preview" not in words(page)
    assert briefing(campaign, "r").truth is None
    desk.press(desk.open("reveal"), "Reveal")
    assert briefing(campaign, "r").truth
    desk.press(desk.open("reopen"), "Reopen")
    assert fresh(campaign).phase == "running"
    assert briefing(campaign, "r").truth is None
    desk.press(desk.open("back_to_setup"), "Go back")
    assert fresh(campaign).phase == "setup"


def test_the_chart_has_a_table_behind_it_and_leaves_out_days_rolled_back(desk, campaign):
    march(campaign, "r", "boat", "B4")
    for _ in range(3):
        resolve(campaign)
    roll_back(campaign)
    cells, strength = desk.open("history").select("section.card:has(svg)")
    assert table(cells) == [
        ["After day", "Red", "Blue"],
        ["0", "10", "10"],
        ["1", "11", "10"],
        ["2", "11", "10"],
    ]
    assert table(strength)[1] == ["0", "37", "29"]
    assert [len(line["points"].split()) for line in cells.select("polyline")] == [3, 3]
    assert sheet(desk.client.get(desk.address("standings_csv")))[3] == ["1", "Red", "11", "37"]


def test_the_days_are_stepped_through_on_the_map(desk, campaign):
    march(campaign)
    resolve(campaign)
    resolve(campaign)
    second = desk.open("past_day", 2, dawn=1)
    assert not second.select("[rel=next], .battle")
    first = desk.visit(second.select_one("[rel=prev]")["href"])
    assert first.select(".map-routes [marker-end] path")
    assert first.select(".battle")
    assert desk.open("past_day", 10**30).location == desk.address("history")


def test_reports_download_with_names_as_text(db):
    desk = Desk(campaign := live(name='Война "=1"', names={"r": "=1+1", "b": "Blue"}))
    campaign.units.filter(key="red").update(name="@SUM(A1)")
    march(campaign)
    resolve(campaign)
    for page in "standings_csv", "reports_csv":
        reply = desk.client.get(desk.address(page))
        values = [value for row in sheet(reply) for value in row]
        assert "'=1+1" in values
        assert not [each for each in values if each.startswith(("=", "@"))]
        assert reply["Content-Disposition"].startswith("attachment; filename*=utf-8''%D0%B2")
    assert "'@SUM(A1)" in values


def test_an_export_comes_back_as_the_importers_own_campaign(desk, campaign):
    march(campaign)
    resolve(campaign)
    exported = desk.client.get(desk.address("export")).getvalue()
    assert faction(campaign, "r").secret.encode() not in exported
    other = account("other")
    reply = signed_in(other).post(IMPORT, {"file": SimpleUploadedFile("a", exported)}, follow=True)
    (copy,) = other.campaigns.all()
    assert words(soup(reply).h1) == "Day 2"
    assert state(copy) == state(campaign)
    assert list(copy.masters.all()) == [other]


@pytest.mark.parametrize("content", [b"", b"{}", b"\xff\x00", b"[" * 100_000])
def test_a_file_that_is_no_export_is_refused(desk, content):
    reply = desk.client.post(IMPORT, {"file": SimpleUploadedFile("a.json", content)})
    assert reply.status_code == 422
    assert alerts(soup(reply))
    assert Campaign.objects.count() == 1


def test_a_gm_deletes_their_campaign_and_nothing_else(db):
    live(name="Somebody else’s")
    others = every_row()
    desk = Desk(campaign := live())
    march(campaign)
    resolve(campaign)
    page = desk.visit(f"/admin/battles/campaign/{campaign.pk}/delete/")
    assert "Somebody" not in words(page)
    assert len(words(page.main)) < 400
    desk.press(page, "Delete for good")
    assert Game.objects.count() == 2
    assert "Deleted: Test." in words(desk.press(page, "Delete for good", sure="on"))
    assert every_row() == others


def test_an_ended_campaign_names_no_day_that_was_never_played(desk, campaign):
    resolve(campaign)
    page = desk.press(desk.open("end"), "End the campaign")
    assert words(page.h1) == "After day 1"
    assert "Day 2" not in words(desk.visit("/admin/"))
