import zipfile

import pytest
from openpyxl.styles import Color

from battles.formats.sheets.ground import is_ground
from battles.formats.sheets.maps import read_map
from battles.formats.sheets.rosters import read_roster
from battles.formats.sheets.source import MAX_BYTES, read_tabs
from tests.formats.sheets.files import as_xlsx, parts_of, refusal, with_sheet, zipped
from tests.formats.sheets.test_rosters import GUARD, HEADINGS

T = '<c t="inlineStr"><is><t>T</t></is></c>'


def cells(data):
    grid = read_tabs(data, is_ground)[0].grid
    return {str(entry.place): entry.text for row in grid for entry in row.entries.values()}


def test_every_kind_of_xlsx_cell_is_read_as_it_shows():
    xlsx = with_sheet(
        '<row r="2"><c r="B2" t="s"><v>0</v></c><c><v>5.0</v></c><c><f>1+2</f><v>3</v></c>'
        '<c t="str"><f>Z1</f><v>T</v></c><c t="str"><f>Z2</f><v/></c><c><f>Z3</f><v/></c>'
        '<c t="e"><v>#REF!</v></c><c t="b"><v>1</v></c><c s="1"/></row>',
        strings="<si><r><t>for</t></r><r><t>est_x000D_red</t></r><rPh><t>x</t></rPh></si>",
    )
    assert cells(xlsx) == {
        "B2": "forest red",
        "C2": "5",
        "D2": "3",
        "E2": "T",
        "G2": "=Z3",
        "H2": "#REF!",
        "I2": "TRUE",
    }


@pytest.mark.parametrize("claimed", ["A1", "A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_ignored(claimed):
    rows = f'<row>{T}{T}</row><row r="1048576">{T}</row>'
    xlsx = with_sheet(rows, before=f'<dimension ref="{claimed}"/>')
    assert list(cells(xlsx)) == ["A1", "B1", "A1048576"]


def test_each_reader_finds_its_own_tab():
    xlsx = as_xlsx([["Read me"]], [HEADINGS, GUARD], [["~"]], [["T", "T"]], hidden=[2])
    assert len(read_map(xlsx).terrain[0]) == 2
    assert str(read_roster(xlsx)[0].places["kind"]) == "Tab1!C2"


def test_of_two_maps_the_open_one_is_read_even_if_it_is_wrong():
    xlsx = as_xlsx([["T", "T"]], [["T", "bog"]], active=1)
    assert refusal(read_map, xlsx).startswith("Cell Tab1!B1")


def test_a_part_is_found_whatever_the_case_of_its_name():
    parts = parts_of(with_sheet('<row><c t="s"><v>0</v></c></row>', strings="<si><t>T</t></si>"))
    parts["xl/SharedStrings.xml"] = parts.pop("xl/sharedStrings.xml")
    assert cells(zipped(parts)) == {"A1": "T"}


def test_empty_cells_with_only_a_border_count_towards_no_limit():
    parts = parts_of(as_xlsx([["T"]], *[[]] * 12))
    bordered = "".join(f'<c r="A{row}" s="1"/>' for row in range(1, 26_001))
    sheet = parts_of(with_sheet(f"<row>{bordered}</row>"))["xl/worksheets/sheet1.xml"]
    parts |= {f"xl/worksheets/sheet{number}.xml": sheet for number in range(2, 14)}
    assert cells(zipped(parts)) == {"Tab0!A1": "T"}


def test_a_fill_is_read_however_the_workbook_names_its_colour():
    fills = {
        "A1": "FF00AA00",
        "B1": Color(theme=4),
        "C1": Color(theme=0, tint=-0.5),
        "D1": Color(indexed=12),
        "E1": Color(theme=0),
        "A2": "FF0000",
    }
    [tab] = read_tabs(as_xlsx([], fills=fills, merged=["A2:B2"]), is_ground)
    assert {str(place): colour for place, colour in tab.colours.items()} == {
        "A1": "#00aa00",
        "B1": "#4f81bd",
        "C1": "#808080",
        "D1": "#0000ff",
        "A2": "#ff0000",
        "B2": "#ff0000",
    }


def test_a_merged_range_that_runs_backwards_is_ignored():
    merged = f'<mergeCells><mergeCell ref="B1:A{10**12}"/></mergeCells>'
    assert list(cells(with_sheet(f"<row>{T}{T}</row>", after=merged))) == ["A1", "B1"]


def test_damaged_styles_lose_only_the_colours():
    assert cells(zipped(parts_of(as_xlsx([["T"]])) | {"xl/styles.xml": "<"})) == {"A1": "T"}


def test_a_damaged_byte_is_not_taken_for_another_encoding():
    data = "T Красные,T Син".encode() + b"\xd0"
    assert refusal(read_map, data).startswith("Cell B1: A character in it is damaged.")


REFUSED = {
    "empty": (lambda: b"", "The sheet is empty."),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls file"),
    "ods": (
        lambda: zipped(
            {"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, zipfile.ZIP_STORED
        ),
        "(.ods)",
    ),
    "docx": (lambda: zipped({"word/document.xml": ""}), "not a CSV or xlsx"),
    "pdf": (lambda: b"%PDF-1.7\n", "not a CSV or xlsx"),
    "binary": (lambda: bytes(range(256)), "not a CSV or xlsx"),
    "cut short": (lambda: as_xlsx([["T"]])[:900], "damaged"),
    "broken XML": (lambda: with_sheet("<row>"), "damaged"),
    "entities": (lambda: with_sheet("", prologue='<!DOCTYPE a [<!ENTITY b "c">]>'), "not a CSV"),
    "bzip2": (lambda: zipped(parts_of(as_xlsx([["T"]])), zipfile.ZIP_BZIP2), "not a CSV"),
    "large file": (lambda: b"T" * (MAX_BYTES + 1), "the limit is 2 MB."),
    "large paste": (lambda: "я" * (MAX_BYTES // 2 + 1), "the limit is 2 MB."),
    "large unpacked": (lambda: with_sheet(" " * 21_000_000), "20 MB once unpacked"),
    "many cells": (lambda: b"T," * 1_000_000, "50 × 50"),
    "many empty cells": (lambda: with_sheet(f"<row>{'<c/>' * 1_000_000}</row>"), "50 × 50"),
    "vast merge": (
        lambda: with_sheet(
            f"<row>{T}</row>", after='<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
        ),
        "50 × 50",
    ),
    "open quote": (lambda: b'T\n"' + b"x" * 200_000, "Cell A2: This row has an endless cell."),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_is_no_sheet_or_past_a_limit_is_refused(case):
    make, cause = REFUSED[case]
    assert cause in refusal(cells, make())
