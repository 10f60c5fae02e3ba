import pytest

from tests.admin.desk import Desk, alerts, words
from tests.campaigns import faction, fresh
from tests.drafts import cells_of_units, drawn, enrol

UNDO = "Undo the last saved change"


def paint(desk, cells="A1:E4"):
    return desk.press(desk.open("map"), "Save the map", brush="water", cells=cells)


def shrink(desk):
    return desk.press(desk.open("details"), "Save", width=2, height=1)


def import_twice(desk):
    preview = desk.press(desk.open("import_map"), "Preview", pasted="land Green,water\nland,land")
    desk.press(preview, "Use this map")
    return desk.press(preview, "Use this map")


def generate(desk):
    return desk.press(desk.open("generate", landscape="mainland"), "Use this map")


@pytest.mark.parametrize("mistake", [paint, shrink, import_twice, generate])
def test_a_saved_change_is_taken_back_with_the_units_that_it_lifted(campaign, desk, mistake):
    assert UNDO not in words(desk.open("map"))
    desk.press(desk.open("details"), "Save", width=12, height=12)
    enrol(fresh(campaign), "red", "Guard", "B2")
    enrol(fresh(campaign), "blue", "Riders", "E3")
    before = drawn(campaign), cells_of_units(campaign)
    page = mistake(desk)
    assert drawn(campaign) != before[0]
    for _ in range(2):
        after = desk.press(page, UNDO)
        assert (drawn(campaign), cells_of_units(campaign)) == before
        assert UNDO not in words(after)


def test_another_gms_later_work_is_not_undone(campaign, desk):
    page = paint(desk, "A1")
    paint(Desk(campaign, "second"), "B1")
    assert UNDO not in words(desk.open("map"))
    assert "nothing was undone" in alerts(desk.press(page, UNDO))[0]
    assert drawn(campaign)[0] == "~r ~r . .b .b"


def test_the_cells_of_a_faction_removed_since_come_back_as_nobodys(campaign, desk):
    page = shrink(desk)
    faction(campaign, "blue").delete()
    desk.press(page, UNDO)
    assert drawn(campaign)[0] == ".r .r . . ."
