import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.admin.desk import Desk, account, alerts, words
from tests.drafts import HEADINGS, blank, cells_of_units, drawn, enrol


@pytest.mark.parametrize(
    "typed", ["A1:B2 D1", "b2-a1, d 1", "A1 – B2;1D", "a-1..b-2 d-1", "A1 A2 B1 B2 D1"]
)
def test_cells_and_boxes_can_be_typed(campaign, desk, typed):
    desk.press(desk.open("map"), "Save the map", brush="water", cells=typed)
    assert drawn(campaign)[:3] == ["~r ~r . ~b .b", "~r ~r . Tb .b", ".r .r . .b .b"]


def test_a_mistyped_cell_loses_no_strokes(campaign, desk):
    strokes = '{"owners": [[[2, 0], "red"]]}'
    page = desk.press(desk.open("map"), "Save the map", strokes=strokes, brush="owner:", cells="Z9")
    assert alerts(page) == ["Z9 is off the map, which ends at E4."]
    desk.press(page, "Save the map", cells="A1")
    assert drawn(campaign)[0] == ". .r .r .b .b"


def test_a_faction_added_at_the_palette_becomes_the_brush(campaign, desk):
    form = desk.open("map")
    for _ in range(2):
        page = desk.press(form, "+ faction")
    desk.press(page, "Save the map", cells="C1")
    assert (drawn(campaign)[0], campaign.factions.count()) == (".r .r .f .b .b", 3)


def test_the_random_map_that_is_saved_is_the_one_shown(db):
    desk = Desk(blank(account("founder"), width=12, height=12))
    shown = desk.open("generate", factions=3)
    assert not desk.campaign.factions.exists()
    saved = desk.press(shown, "Use this map")
    assert saved.select_one(".map-drawing") == shown.select_one(".map-drawing")
    assert desk.open("generate").select_one(".map-drawing") != shown.select_one(".map-drawing")
    assert "too small" in alerts(desk.open("generate", factions=26, after=1))[0]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_the_templates_come_back_in_after_a_preview(db, suffix):
    desk = Desk(blank(account("founder")))
    for sheet, button in ("map", "Use this map"), ("roster", "Save these units"):
        content = desk.client.get(desk.address("template", sheet, suffix)).content
        logged, file = desk.campaign.journal.count(), SimpleUploadedFile("sheet", content)
        preview = desk.press(desk.open(f"import_{sheet}"), "Preview", file=file)
        assert "Nothing is saved yet" in words(preview)
        assert desk.campaign.journal.count() == logged
        for _ in range(2):
            assert not alerts(desk.press(preview, button))
    assert drawn(desk.campaign)[0] == ".r .r T . .b .b"
    placed = {"Guard": "B2", "Seagull": "A6", "Citadel": "E2", "Steam ram": None}
    assert (cells_of_units(desk.campaign), desk.campaign.units.count()) == (placed, 4)


def test_a_preview_tells_of_new_factions_and_lifted_units(campaign, desk):
    enrol(campaign, "red", "Guard", "A1")
    pasted = "\tA\tB\r\n1\twater\tland RED\r\n2\tforest Green\tland\r\n"
    page = desk.press(desk.open("import_map"), "Preview", pasted=pasted)
    assert words(page.select_one(".notice.warn")).endswith("placed again: Guard")
    assert [words(each.parent).split()[0] for each in page.select(".desk-badge.good")] == ["Green"]
    assert cells_of_units(campaign) == {"Guard": "A1"}


def test_a_preview_warns_of_columns_in_the_other_alphabet(desk):
    def warnings(letters):
        pasted = f",{letters}\n1,land,land\n2,land,forest"
        return desk.press(desk.open("import_map"), "Preview", pasted=pasted).select(".notice.warn")

    assert not warnings("A,B")
    assert "another alphabet" in words(warnings("А,Б")[0])


@pytest.mark.parametrize(
    ("sheet", "pasted", "cause"),
    [
        ("map", "", "Choose a file"),
        ("map", "land,land\nland,swamp", "Cell B2: “swamp”"),
        ("roster", HEADINGS + "Gull,Red,ship,1,1,1,1,A1", "Cell H2: A1 is land"),
    ],
)
def test_a_wrong_sheet_gets_its_cause_and_stays_in_the_box(desk, sheet, pasted, cause):
    page = desk.press(desk.open(f"import_{sheet}"), "Preview", pasted=pasted)
    assert alerts(page)[0].startswith(cause)
    assert page.textarea.text.strip() == pasted


def test_a_file_past_the_limit_is_refused(desk):
    file = SimpleUploadedFile("map.csv", b"land," * 500_000)
    assert "2 MB" in alerts(desk.press(desk.open("import_map"), "Preview", file=file))[0]


def test_a_random_map_for_too_few_factions_says_what_to_do(desk):
    assert "first remove some under Factions" in alerts(desk.open("generate", factions=1))[0]
