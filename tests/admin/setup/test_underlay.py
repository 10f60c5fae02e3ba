import json
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from battles.errors import Unreadable
from battles.models import Campaign, Underlay
from battles.services.campaign.imports import import_campaign
from battles.services.campaign.queries.briefing import brief
from battles.services.campaign.setup.new import copy
from battles.services.campaign.underlay import inline_underlay, load_underlay
from battles.views.lanes import lane_of
from tests.admin.desk import Desk, account, alerts, march, soup, words
from tests.campaigns import faction, fresh, live, resolve, roll_back
from tests.long_campaigns import exported
from tests.pictures import halves, saved
from tests.views.campaign.phones import Phone


@pytest.fixture
def running(db):
    return Desk(live())


def upload(desk, data=None, button="Use this picture"):
    file = SimpleUploadedFile("world.png", saved(halves()) if data is None else data)
    return desk.press(desk.open("underlay"), button, picture=file)


def shown(page):
    return {image["href"] for image in page.select("svg image")}


def test_every_map_of_a_running_campaign_shows_the_picture(running):
    (address,) = shown(upload(running))
    phone = Phone(running.campaign)
    march(running.campaign)
    pages = [running.open("day"), running.preview(), running.open("edit_cell", cell="A1")]
    resolve(running.campaign)
    pages += [running.open(name) for name in ("reinforce", "cards", "blank_cards", "places")]
    pages += [running.open("past_day", 1), soup(phone.get()), soup(phone.get(show="reports"))]
    assert [shown(page) for page in pages] == [{address}] * len(pages)


def test_so_does_every_map_of_the_setup(desk):
    (address,) = shown(upload(desk))
    pages = [desk.open("map"), desk.open("units")]
    pages += [desk.press(desk.open("import_map"), "Preview", pasted="land,water")]
    assert [shown(page) for page in pages] == [{address}] * len(pages)


def test_its_address_needs_no_link_and_lasts_only_as_long_as_the_picture(running):
    (first,) = shown(upload(running))
    reply = Client().get(first)
    assert (reply["Content-Type"], reply.content[8:12]) == ("image/webp", b"WEBP")
    assert "immutable" in reply["Cache-Control"]
    assert not reply.cookies
    assert running.campaign.key not in first

    page = upload(running, saved(halves(90, 60)), "Replace")
    (second,) = shown(page)
    assert [Client().get(each).status_code for each in (first, second)] == [404, 200]
    assert "immutable" not in Client().get(first)["Cache-Control"]

    assert not shown(running.press(page, "Remove it"))
    assert Client().get(second).status_code == 404
    assert not Underlay.objects.exists()


def test_it_costs_a_briefing_no_query(running):
    def queries():
        with CaptureQueriesContext(connection) as made:
            brief(faction(running.campaign, "r"))
        return len(made)

    without = queries()
    upload(running)
    assert queries() == without


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"%PDF-1.4", "PDF format")])
def test_a_refused_file_leaves_the_old_picture(running, data, cause):
    before = shown(upload(running))
    page = upload(running, data, "Replace")
    assert cause in alerts(page)[0]
    assert shown(page) == before


def test_the_gm_is_told_of_a_shape_far_from_the_grids(running):
    assert "is stretched:" not in words(upload(running))
    assert "map of 3 × 6 cells" in words(upload(running, saved(halves(40, 80)), "Replace"))


def test_an_upload_may_be_large_and_holds_up_no_play(running):
    assert lane_of(running.address("underlay")) == (20, True)


def test_exports_copies_and_rollback_keep_it(running):
    resolve(running.campaign)
    upload(running)
    roll_back(running.campaign)
    campaign = fresh(running.campaign)
    file = exported(campaign)
    assert campaign.underlay_key.encode() not in file
    others = [
        import_campaign(file=BytesIO(file)),
        copy(source=campaign, name="Again", placed=True, master=account("other")),
    ]
    picture = load_underlay(campaign)
    for other in map(fresh, others):
        assert load_underlay(other) == picture
        assert other.underlay_key != campaign.underlay_key
        assert b64decode(json.loads(exported(other))["underlay"][0]) == picture.webp
    assert b64decode(inline_underlay(campaign).partition(",")[2]) == picture.webp


def test_an_import_checks_the_picture_again(running):
    upload(running)
    file = json.loads(exported(running.campaign)) | {"underlay": [b64encode(b"<svg/>").decode()]}
    with pytest.raises(Unreadable, match="underlay"):
        import_campaign(file=BytesIO(json.dumps(file).encode()))
    assert Campaign.with_unfinished_imports.count() == 1
