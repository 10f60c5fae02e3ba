import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from battles.formats.sheets.source import MAX_BYTES
from battles.views.lanes import lane_of
from tests.admin.desk import alerts, soup, words
from tests.drafts import HEADINGS, cells_of_units, drawn
from tests.formats.sheets.files import as_xlsx
from tests.formats.sheets.test_map_readings import MAP, PAINTED

GUARD = "Guard,Red,army,1,1,1,1,A1"


def upload(desk, sheet, content):
    file = SimpleUploadedFile("sheet.xlsx", content)
    return desk.press(desk.open(f"import_{sheet}"), "Preview", file=file)


def paste(desk, sheet, pasted):
    return desk.press(desk.open(f"import_{sheet}"), "Preview", pasted=pasted)


def answers(page, *values):
    names = [each.input["name"] for each in page.select(".import-question")]
    return dict(zip(names, values, strict=True))


def roster(*lines):
    return [line.split(",") for line in (HEADINGS.strip(), *lines)]


def test_a_map_of_colours_is_saved_once_each_has_a_meaning(campaign, desk):
    page = upload(desk, "map", as_xlsx([], fills=PAINTED))
    swatches = [each["fill"] for each in page.select(".import-question rect")]
    assert swatches == ["#eedd99", "#00aa00", "#0000ff"]
    page = desk.press(page, "Read again", **answers(page, "land", "forest", ""))
    assert alerts(page) == ["Cell A2: It has a colour, but no terrain. The same goes for A3, B3."]
    assert not page.select("#save")
    page = desk.press(
        page, "Read again", **{page.select(".import-question input")[-1]["name"]: "water"}
    )
    desk.press(page, "Use this map")
    assert drawn(campaign) == [". T", "~ .", "~ ~"]


def test_the_tab_and_the_range_are_shown_and_can_be_corrected(campaign, desk):
    page = upload(desk, "map", as_xlsx([["T", "T"], ["T", "T"]], MAP))
    assert page.select_one("[name=tab] [selected]").text == "Tab0"
    assert page.select_one("[name=range]")["placeholder"] == "A1:B2"
    page = desk.press(page, "Read again", tab="Tab1", range="B to C")
    assert "such as B2:F7" in alerts(page)[0]
    assert not page.select("#save")
    page = desk.press(page, "Read again", range="B1:C2")
    assert words(page.select_one(".import-source")).startswith("Read from “Tab1”, B1:C2.")
    assert [words(each) for each in page.select(".import-left-out li")] == ["land Red", "land"]
    desk.press(page, "Use this map")
    assert drawn(campaign) == ["Tr ~", ".b ~"]


def test_a_new_name_may_be_another_faction_or_none(campaign, desk):
    page = paste(desk, "map", "land Reds,land hills\nland r\u0435d\u200b,land Green")
    assert len(page.select("select[name^=faction]")) == 3
    page = desk.press(page, "Read again", **{"faction.Reds": "Red", "faction.hills": "."})
    desk.press(desk.press(page, "Read again"), "Use this map")
    assert drawn(campaign) == [".r .", ".r .g"]
    assert [each.name for each in campaign.factions.all()] == ["Red", "Blue", "Green"]


def test_a_rosters_other_tabs_can_be_ticked_and_its_unknown_kinds_explained(campaign, desk):
    page = upload(desk, "roster", as_xlsx(roster(GUARD), roster("Gull,Blue,галера,1,1,1,1,E4")))
    assert "left out: Tab1" in words(page.select_one(".notice.warn"))
    both = {"tab": ["Tab0", "Tab1"]}
    page = desk.press(page, "Read again", **both)
    page = desk.press(page, "Read again", **both, **answers(page, "ship"))
    desk.press(page, "Save these units")
    assert cells_of_units(campaign) == {"Guard": "A1", "Gull": "E4"}


def test_mistakes_of_typing_and_of_placing_come_at_once(desk):
    rows = "A,Red,army,x,1,1,1,\nB,Red,army,1,1,1,1,Z9\nC,Red,ship,1,1,1,1,A1"
    page = paste(desk, "roster", HEADINGS + rows)
    assert [each[:7] for each in alerts(page)] == ["Cell D2", "Cell H3", "Cell H4"]


@pytest.mark.parametrize(("sheet", "pasted"), [("roster", HEADINGS + GUARD), ("map", "\tT\n\t~")])
def test_cancel_keeps_the_pasted_cells(desk, sheet, pasted):
    page = paste(desk, sheet, pasted)
    form = page.find(id=page.select_one("[name=cancel]")["form"])
    sent = {each["name"]: each.get("value", "") for each in form.select("[type=hidden]")}
    after = soup(desk.client.post(form["action"], sent | {"cancel": ""}))
    assert (after.textarea.text, alerts(after)) == (f"\n{pasted}", [])


def test_only_saving_has_a_receipt_so_a_second_tap_adds_nothing(campaign, desk):
    assert not desk.open("import_roster").select("[name=receipt]")
    page = paste(desk, "roster", HEADINGS + "Guard,Red,army,1,1,1,1,")
    assert not page.select("#corrections [name=receipt]")
    for _ in range(2):
        assert "The units are saved." in words(desk.press(page, "Save these units"))
    assert campaign.units.count() == 1
    desk.press(paste(desk, "roster", HEADINGS + "Guard,Red,army,1,1,1,1,"), "Save these units")
    assert campaign.units.count() == 2


def test_a_script_may_save_with_only_the_fields_that_it_has_always_sent(campaign, desk):
    sheet = paste(desk, "roster", HEADINGS + GUARD).select_one("[name=sheet]")["value"]
    desk.client.post(desk.address("import_roster"), {"sheet": sheet, "seen": 0})
    assert cells_of_units(campaign) == {"Guard": "A1"}


def test_the_largest_file_fits_the_route_that_takes_it_back(desk):
    page = upload(desk, "map", b"T,T\n".ljust(MAX_BYTES, b"\n"))
    form = page.select_one("#corrections")
    assert len(form.select_one("[name=kept]")["value"]) < lane_of(form["action"]).most_bytes
    assert lane_of(desk.address("import_map")) == (2, True)


def test_a_damaged_copy_of_the_file_is_refused(desk):
    page = desk.press(upload(desk, "map", b"T"), "Read again", kept="я=a")
    assert alerts(page) == ["That preview is out of date. Choose the sheet again."]


def test_a_roster_given_again_warns_that_its_units_would_be_doubled(desk):
    page = paste(desk, "roster", HEADINGS + GUARD)
    assert "a second time" not in words(page)
    desk.press(page, "Save these units")
    page = paste(desk, "roster", HEADINGS + GUARD)
    assert "these names: Guard. Saving adds them a second" in words(page.select_one(".notice.warn"))
    assert "a second time" not in words(desk.press(page, "Read again", replacing="on"))
