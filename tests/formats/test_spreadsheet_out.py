import io

from django.utils.translation import gettext_lazy
from openpyxl import load_workbook

from battles.formats.spreadsheet_out import spreadsheet

NAMES = ["=1+1", "+1", "@x", "#N/A", "007", "<b>x</b>", "Ёж; León"]


def cells(rows):
    sheet = load_workbook(io.BytesIO(spreadsheet("log", "xlsx", rows).content)).active
    return [[(cell.value, cell.data_type) for cell in row] for row in sheet.iter_rows()]


def test_in_an_xlsx_text_stays_text_and_a_number_is_a_number():
    assert cells([name, 5] for name in NAMES) == [[(name, "s"), (5, "n")] for name in NAMES]


def test_an_xlsx_takes_lazy_text_and_characters_that_xml_does_not():
    assert cells([[gettext_lazy("Day"), "", "a\x0bb\uffff"]]) == [
        [("Day", "s"), (None, "n"), ("a b ", "s")]
    ]


def test_every_row_of_a_long_generator_is_written():
    assert cells([number] for number in range(300)) == [[(number, "n")] for number in range(300)]


def test_in_a_csv_an_apostrophe_keeps_text_from_being_a_formula():
    assert spreadsheet("log", "csv", iter([["=1+1", -1]])) == (
        "log.csv",
        '"\'=1+1",-1\r\n'.encode("utf-8-sig"),
        "text/csv; charset=utf-8",
    )
