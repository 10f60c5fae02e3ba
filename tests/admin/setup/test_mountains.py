import pytest

from battles.errors import Unreadable
from battles.formats.sheets.maps import read_map
from battles.rules.campaign.board import Cell, Terrain
from tests import drafts
from tests.admin.desk import Desk, account, alerts, march, soup, words
from tests.campaigns import briefing, live, orders_of, state


def legend(page):
    return words(page.select_one(".map-legend"))


def test_painted_mountains_lose_their_owner_and_their_units(desk, campaign):
    drafts.enrol(campaign, "red", "Guard", "A1")
    assert "mountains" not in legend(desk.open("map"))
    page = desk.press(desk.open("map"), "Save the map", cells="A1", brush="mountains")
    assert "mountains" in legend(page)
    assert drafts.cells_of_units(campaign) == {"Guard": None}
    desk.press(page, "Save the map", cells="A1:C1", brush="owner:blue")
    assert drafts.drawn(campaign)[0] == "^ .b .b .b .b"


def test_a_random_map_has_them_only_if_asked(db):
    desk = Desk(campaign := drafts.blank(account("founder"), width=14, height=14))
    for wish in {}, {"mountains": "on"}:
        desk.press(desk.open("generate", **wish), "Use this map")
        assert ("^" in "".join(drafts.drawn(campaign))) == bool(wish)


def test_a_sheet_names_them_in_any_language():
    sheet = read_map("Mountains,montañas,ГОРЫ\n^,montana,гора: ничья")
    assert sheet.terrain == ((Terrain.MOUNTAINS,) * 3,) * 2
    assert not sheet.owners


def test_a_sheet_cannot_give_them_an_owner():
    with pytest.raises(Unreadable, match=r"B1.*Nobody can own mountains"):
        read_map("land Red,mountains Red")


def test_the_preview_offers_them_for_an_unknown_word(desk):
    page = desk.press(desk.open("import_map"), "Preview", pasted="land,crag\nland,water")
    assert page.select("[value=mountains]")


def test_a_correction_keeps_owners_units_and_routes_off_them(db):
    desk = Desk(campaign := live())
    march(campaign)

    def raise_at(cell, **typed):
        page = desk.open("edit_cell", cell=cell)
        return desk.press(page, "Save", terrain="mountains", reason="A quake", **typed)

    assert "nobody can own" in alerts(raise_at("C1"))[0]
    assert "no army can stand" in alerts(raise_at("B1", owner=""))[0]
    assert "C1 is now mountains" in words(raise_at("C1", owner=""))
    assert not orders_of(campaign).moves
    for world in state(campaign), *(briefing(campaign, mark).view for mark in "rb"):
        assert Cell(2, 0) not in world.owners


@pytest.mark.parametrize("page", ["clash", "rules"])
def test_no_battle_or_modifier_offers_them(desk, page):
    shown = soup(desk.client.get("/clash/")) if page == "clash" else desk.open("rules")
    assert "forest" in words(shown).lower()
    assert "mountains" not in words(shown).lower()


def test_a_place_on_mountains_is_said_to_pay_nobody(campaign, desk):
    desk.press(desk.open("map"), "Save the map", cells="C2", brush="mountains")
    for at, name, income in ("C2", "Mine", "3"), ("B2", "Mill", "3"):
        page = desk.press(desk.open("places"), "Add the place", cell=at, name=name, income=income)
    warned = [each.find_parent("li") for each in page.select(".desk-list .error")]
    assert [each.span.contents[0].strip() for each in warned] == ["Mine"]
