import pytest

from battles.formats.sheets.ranges import CellRange
from tests.formats.sheets.files import refusal


@pytest.mark.parametrize("typed", ["B2:C7", " b2 - c7 ", "$B$2:$C$7", "C7:B2", "в2:с7", "B2 to C7"])
def test_a_range_is_read_as_people_type_it(typed):
    assert CellRange.read(typed) == (range(1, 3), range(1, 7))


@pytest.mark.parametrize("typed", ["B", "B0:C7", "B2:", "2:7", "A1:" + "9" * 5000])
def test_anything_else_is_refused(typed):
    assert "such as B2:F7" in refusal(CellRange.read, typed)
