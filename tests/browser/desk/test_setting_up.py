import re

import pytest
from playwright.sync_api import expect

from battles.models import Campaign, Phase
from battles.services.campaign import orders
from battles.services.campaign.setup.factions import fill_up_to
from battles.services.campaign.storage.state import house_rules
from tests.admin.desk import account
from tests.browser.checks import assert_usable, unfold
from tests.browser.desk.setting_up import Founder
from tests.browser.fingers import pinch
from tests.browser.waiting import answered
from tests.campaigns import cell, seat
from tests.drafts import HEADINGS, SHORES, blank, cells_of_units, drawn, enrol, shores


def at_the_desk(phone, page="map", make=shores):
    user = account()
    campaign, gm = make(user), Founder(phone).sign_in(user)
    phone.goto(f"/admin/battles/campaign/{campaign.pk}/{page}/")
    return gm, campaign


@pytest.mark.parametrize("script", [True, False])
def test_from_a_spreadsheet_to_day_one(new_phone, tmp_path, script):
    file = tmp_path / "map.csv"
    file.write_text(SHORES.replace(",", ";"), encoding="utf-16")
    gm = Founder(new_phone(width=320, java_script_enabled=script)).sign_in(account())
    gm.create("Summer")
    gm.import_map(file)
    gm.page.get_by_role("radio", name="forest").check()
    if script:
        gm.page.get_by_text("Type cells instead").click()
    gm.page.get_by_label("Cells to paint").fill("C1:C2")
    gm.save_map()
    gm.change_faction("Blue", name="Navy", coins=12)
    gm.import_roster(HEADINGS + "Guard,red,army,5,8,3,2,B2\nGull,NAVY,ship,2,4,3,2,E4")
    gm.add_unit("Navy", "Keep", kind="fort", stats=(0, 9, 0, 0), cell="d 2")
    gm.set_rules({"Price of a unit": 7})
    link = gm.link("Red")
    gm.start()

    campaign = Campaign.objects.get(phase=Phase.RUNNING)
    assert drawn(campaign) == [".r .r T .b .b", ".r Tr T Tb .b", ".r .r . .b .b", "~ ~ ~ ~ ~"]
    assert cells_of_units(campaign) == {"Guard": "B2", "Gull": "E4", "Keep": "D2"}
    assert house_rules(campaign).unit_price == 7
    player = new_phone()
    player.goto(link)
    assert set(re.findall(r"\b(Guard|Gull)\b", player.content())) == {"Guard"}


def test_by_brush_to_day_one(new_phone):
    gm = Founder(new_phone(width=320)).sign_in(account())
    gm.create("Лето", columns=6, rows=5, cyrillic=True)
    gm.take("water")
    gm.stroke("А5", "Е5")
    gm.take("forest", "Broad")
    gm.tap("Е1")
    gm.press("Add a faction")
    gm.take("Faction 1", "Box")
    gm.stroke("А1", "В3", "Б4")
    gm.press("Add a faction")
    gm.take("Faction 2", "Fill")
    gm.tap("Г2")
    gm.take("nobody")
    gm.stroke("В1", "В4")
    gm.save_map()
    gm.add_unit("Faction 1", "Guard", tap="Б2")
    gm.add_unit("Faction 2", "Keep", kind="fort", tap="Е1")
    gm.start()

    campaign = Campaign.objects.get(phase=Phase.RUNNING)
    assert drawn(campaign) == [*[".f .f . .f Tf Tf"] * 2, *[".f .f . .f .f .f"] * 2, "~ ~ ~ ~ ~ ~"]
    assert [each.territories.count() for each in campaign.factions.all()] == [8, 12]
    assert cells_of_units(campaign) == {"Guard": "Б2", "Keep": "Е1"}
    assert campaign.units.last().stats == (0, 8, 0, 0)


def test_painting_by_mouse_and_keyboard_with_undo(new_phone):
    gm, campaign = at_the_desk(new_phone(width=1000, has_touch=False))
    page = gm.page
    gm.take("water")
    gm.show_map()
    for first, last in ("A1", "C1"), ("A2", "E2"):
        page.mouse.move(**gm.spot(first))
        page.mouse.down()
        page.mouse.move(**gm.spot(last))
        page.mouse.up()
    page.get_by_role("button", name="Undo").click()
    gm.take("Red", "Box")
    page.locator(".map-window").focus()
    for key in "Enter", "ArrowDown", "ArrowLeft", "Enter", "ArrowDown", "Enter", "Control+z":
        page.keyboard.press(key)
    expect(page.locator(".map-caption")).to_contain_text("D4 · water")
    gm.save_map()
    assert drawn(campaign) == ["~r ~r ~ .b .b", ".r Tr . Tr .r", ".r .r . .r .r", "~ ~ ~ ~ ~"]


def test_unsaved_strokes_are_asked_about_and_come_back(phone):
    gm, campaign = at_the_desk(phone)
    asked = []
    phone.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    gm.take("water")
    gm.tap("C1")
    gm.step("Units")
    gm.step("Map")
    expect(phone.locator("#restored")).to_be_visible()
    gm.save_map()
    expect(phone.locator("#restored")).to_be_hidden()
    assert (asked, drawn(campaign)[0]) == (["confirm"], ".r .r ~ .b .b")


def test_the_largest_map_is_pinched_without_a_stroke_and_then_painted_by_the_cell(new_phone):
    phone = new_phone(width=320, height=568)
    gm, campaign = at_the_desk(phone, make=lambda user: blank(user, width=50, height=50))
    gm.show_map()
    pinch(phone, 15, 25, 50, 90, **gm.spot("Y25"))
    assert phone.locator("game-map").evaluate("map => map.size") > 24
    expect(phone.get_by_role("button", name="Undo")).to_be_disabled()
    gm.tap("Z26")
    gm.save_map()
    assert [(at.column, at.row) for at in campaign.territories.filter(terrain="forest")] == [
        (25, 25)
    ]


def test_a_random_map_follows_the_wish(phone):
    gm, campaign = at_the_desk(phone, make=lambda user: blank(user, width=16, height=16))
    gm.follow("Random map")
    phone.get_by_label("Number of factions").fill("4")
    with answered(phone):
        phone.get_by_label("Number of factions").blur()
    gm.press("Show another")
    expect(phone.locator(".desk-line")).to_have_count(4)
    gm.press("Use this map")
    assert campaign.factions.count() == 4


def test_the_check_notices_a_placement(phone):
    gm, campaign = at_the_desk(phone)
    key = enrol(campaign, "red", "Guard")
    gm.step("Check")
    expect(phone.locator("#start")).to_be_disabled()
    orders.place(seat=seat(campaign, "red"), unit=key, cell=cell(campaign, "A1"))
    expect(phone.locator("#start")).to_be_enabled()


@pytest.mark.parametrize("size", [(14, 14), (20, 30), (5, 50)])
def test_each_card_prints_on_one_page(phone, size):
    gm, campaign = at_the_desk(phone, make=lambda user: blank(user, width=size[0], height=size[1]))
    fill_up_to(campaign=campaign, count=2, by="gm")
    for number in range(10):
        enrol(campaign, "faction1", f"Company {number}")
    gm.step("Factions")
    for link in "Print cards", "Blank placement cards":
        gm.follow(link)
        for paper in "A4", "Letter":
            assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format=paper))) == 2


def test_every_page_suits_a_small_phone(new_phone):
    phone = new_phone(width=320)
    _gm, campaign = at_the_desk(phone)
    enrol(campaign, "red", "W" * 40)
    campaign.factions.filter(mark="red").update(name="W" * 40)
    pages = "../new details map map/random map/import factions units unit/red~1 rules setup cards"
    for page in pages.split():
        phone.goto(f"/admin/battles/campaign/{campaign.pk}/{page}/")
        unfold(phone)
        assert_usable(phone)


def test_a_random_map_cannot_be_kept_while_another_number_is_typed(phone):
    at_the_desk(phone, "map/random", make=lambda user: blank(user, width=14, height=14))
    keep = phone.get_by_role("button", name="Use this map")
    phone.get_by_label("Number of factions").fill("3")
    expect(keep).to_be_disabled()
    phone.get_by_label("Number of factions").blur()
    expect(phone.locator("#result")).to_contain_text("Faction 3")
    expect(keep).to_be_enabled()


def test_an_accounts_delete_button_holds_its_word(phone):
    Founder(phone).sign_in(account(is_superuser=True))
    phone.goto(f"/admin/auth/user/{account('second').pk}/change/")
    link = phone.get_by_role("link", name="Delete")
    assert link.evaluate("link => link.scrollHeight <= link.clientHeight && link.clientHeight > 30")
