"""What a reading says of a map that is kept among other things, or in a code of the GM's own."""

import pytest

from battles.formats.sheets.maps import draft_map
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Corrections, Reading
from tests.formats.sheets.files import as_text, as_xlsx

MAP = [["land Red", "forest Red", "water"], ["land", "land Blue", "water"]]
SAND, GREEN, BLUE, GREY = "eedd99", "00aa00", "0000ff", "cccccc"
PAINTED = {"A1": SAND, "B1": GREEN, "A2": BLUE, "B2": SAND, "A3": BLUE, "B3": BLUE}
COLOURS = {f"colour:#{SAND}": "land", f"colour:#{GREEN}": "forest", f"colour:#{BLUE}": "water"}


def read(data, cells=None, present=(), **corrections):
    """The reading, and the map as rows of marks and owners, if there is one."""
    reading = Reading(Corrections(cells=cells and CellRange.read(cells), **corrections))
    if not (sheet := draft_map(data, reading, present)):
        return reading, None
    rows = (
        " ".join(each.mark + sheet.owners.get((x, y), "") for x, each in enumerate(row))
        for y, row in enumerate(sheet.terrain)
    )
    return reading, " / ".join(rows)


@pytest.mark.parametrize(
    ("text", "legend", "cells"),
    [
        ("T,~,,land\nT,~,,forest\nT,T,,water", "D1:D3", "A1:B3"),
        ("land,,T,~\nforest,,T,~\nwater,,T,T", "A1:A3", "C1:D3"),
        ("T,~,,T,forest\nT,~,,~,water\nT,T,,.,land\n,,,x,unknown", "D1:E3", "A1:B3"),
        ("T,~\nT,~\nT,T\n\nland: walkable,water: ships only", "A5:B5", "A1:B3"),
        ("T,forest\n~,water\n.,land\n\nT,~\nT,~\nT,T", "A1:B3", "A5:B7"),
        (",A,B\n1,T,~,,Ann\n2,T,~,,Bob\n3,T,T,,Cy", "E2:E4", "B2:C4"),
    ],
)
def test_a_legend_is_left_out_and_doubted_until_the_range_is_given(text, legend, cells):
    reading, drawn = read(text)
    assert (drawn, str(reading.cells)) == ("T ~ / T ~ / T T", cells)
    assert [doubt.split()[0] for doubt in reading.doubts] == [legend]
    reading, exact = read(text, cells)
    assert (exact, reading.doubts) == (drawn, [])


def test_a_gap_inside_the_map_is_closed_up_with_a_warning_unless_a_range_keeps_it():
    text = "T,T,,~\n\n~,T,,~\nT,T,,~"
    reading, drawn = read(text)
    assert (drawn, reading.doubts) == ("T T ~ / ~ T ~ / T T ~", [])
    assert ["below them: 2." in each for each in reading.warnings] == [True, False]
    assert "after them: C. To keep them, give the range A1:D4." in reading.warnings[1]
    assert read(text, "A1:B3", answers={"colour:": "land"})[1] == "T T / . . / ~ T"


@pytest.mark.parametrize(
    "other",
    [
        [["land"], ["forest"], ["water"]],
        [["T", "forest"], ["~", "water"]],
        [["Rules"], ["Forest hides units"], ["Water stops armies"], ["Bring boots"]],
    ],
)
def test_a_tab_of_notes_is_not_the_map_even_if_it_is_open(other):
    reading, drawn = read(as_xlsx(other, MAP))
    assert (drawn, reading.taken) == (".Red TRed ~ / . .Blue ~", ["Tab1"])
    assert read(as_xlsx(other, [], fills=PAINTED))[0].taken == ["Tab1"]
    assert read(as_xlsx(other, [[1, 1], [2, 2]]))[0].taken == ["Tab1"]
    assert read(as_xlsx(other, MAP), tabs=["Tab0"])[0].taken == ["Tab0"]


@pytest.mark.parametrize(
    "beside", [[], [["", "", "", word] for word in ("land", "forest", "water")]]
)
def test_each_colour_is_asked_about_once(beside):
    xlsx = as_xlsx(beside, fills=PAINTED)
    reading, drawn = read(xlsx)
    asked = [(each.colour[1:], each.where) for each in reading.questions.values()]
    assert (drawn, asked) == (None, [(SAND, "A1, B2"), (GREEN, "B1"), (BLUE, "A2, A3, B3")])
    assert read(xlsx, answers=COLOURS)[1] == ". T / ~ . / ~ ~"


def test_a_map_of_plain_stripes_is_not_taken_for_the_background_of_its_legend():
    fills = {"A1": SAND, "B1": SAND, "A2": BLUE, "B2": BLUE}
    xlsx = as_xlsx([["", "", "", word] for word in ("land", "forest", "water")], fills=fills)
    assert read(xlsx, answers=COLOURS)[1] == ". . / ~ ~"


def test_a_legend_that_is_all_that_can_be_read_is_doubted():
    reading, _drawn = read("moor,fen\nbog,dune\n\nland\nforest\nwater")
    assert reading.doubts[0].startswith("Is the map really A4:A6?")


def test_a_map_of_colours_may_have_labels_and_its_owners_written_in():
    rows = [["", "A", "B"], [1, "Red Army"], [2]]
    fills = {"A1": GREY, "B1": GREY, "A2": GREY, "B2": GREEN, "C2": SAND, "B3": BLUE, "C3": BLUE}
    answers = COLOURS | {"word:RED": "owner"}
    assert read(as_xlsx(rows, fills=fills), answers=answers)[1] == "TRed Army . / ~ ~"


def test_a_few_terrains_written_on_a_map_of_colours_are_not_the_whole_map():
    fills = PAINTED | {"C1": BLUE, "C2": GREEN, "C3": SAND}
    xlsx = as_xlsx([["land Red"], ["land Red"]], fills=fills)
    assert read(xlsx, answers=COLOURS)[1] == ".Red T ~ / .Red . T / ~ ~ ."


def test_colours_that_only_decorate_a_map_in_words_are_not_asked_about():
    fills = {f"{column}{row}": GREY for column in "ABCDE" for row in range(1, 6)} | {"E5": BLUE}
    reading, drawn = read(as_xlsx(MAP, fills=fills))
    assert (drawn, reading.questions) == (".Red TRed ~ / . .Blue ~", {})
    assert reading.left_out == ["Coloured cells with no text, within A1:E5"]


@pytest.mark.parametrize(
    "text",
    [
        "1,1,12\n3,1,12\n3,3,12",
        "Tiles\n,A,B,C\n1,1,1,12\n2,3,1,12\n3,3,3,12",
        "1,1,12\n3,1,12\n3,3,12\n\n1,land\n12,forest\n3,water",
        "1,1,12,,1,land\n3,1,12,,12,forest\n3,3,12,,3,water",
    ],
)
def test_each_number_is_asked_about_once(text):
    assert list(read(text)[0].questions) == ["word:1", "word:12", "word:3"]
    answers = {"word:1": "land", "word:12": "forest", "word:3": "water"}
    assert read(text, answers=answers)[1] == ". . T / ~ . T / ~ ~ T"


def test_an_unknown_word_keeps_its_owner_and_a_wrong_answer_is_no_answer():
    text = "grass Red,GRASS\nT,Grass (Blue)"
    assert read(text, answers={"word:GRASS": "land"})[1] == ".Red . / T .Blue"
    assert read(text, answers={"word:GRASS": "lava"})[1] is None


def test_every_mistake_is_named_at_once():
    rows = [["", "A", "B", "D"], [1, "T", "#N/A", "bog"], [3, "T " + "x" * 50, "", "T"]]
    places = [problem[:7] for problem in read(as_text(rows))[0].problems[:-1]]
    assert places == ["Cell D1", "Cell A3", "Cell C2", "Cell B3", "Cell D2", "Cell C3"]


def test_past_forty_questions_the_rest_are_mistakes():
    reading, _drawn = read(",".join(f"w{number}" for number in range(45)))
    assert (len(reading.questions), len(reading.mistakes)) == (40, 5)


def test_spellings_of_one_name_are_one_faction_and_the_reading_says_so():
    reading, drawn = read("T Зелёные,T Зеленые,T r\u0435d,T red\u200d", present=["Red"])
    assert (drawn, reading.new_factions) == ("TЗелёные TЗелёные TRed TRed", ["Зелёные"])
    assert reading.warnings[0] == "“Зеленые” is read as the faction “Зелёные”."


def test_two_factions_that_a_campaign_already_has_stay_two():
    assert read("T dragon,T DRAGÓN", present=["Dragon", "Dragón"])[1] == "TDragon TDragón"


def test_a_range_past_the_limit_is_refused_at_once():
    assert read("T", "A1:ZZZ9999999")[0].mistakes[0].endswith("the limit is 50 × 50.")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        (",land Red,\nT,T,T\nT,T,land Blue", "A1:C3"),
        ("T,T,T\nT,T,land Blue\n,land Red,", "A1:C3"),
        ("Red,Red,,Blue\nRed,forest,,Blue\nland,land,land,land", "A1:D3"),
        ("1,1,1,1\n2,1,1,3\n3,3,1,2", "A1:D3"),
    ],
)
def test_a_row_or_column_that_may_be_the_maps_is_doubted_until_the_range_is_given(text, cells):
    [doubt] = read(text)[0].doubts
    assert doubt.endswith(f"give the range {cells}.")
    assert read(text, cells)[0].doubts == []


@pytest.mark.parametrize("title", ["Forest Quest", ",Forest of Doom", ",Day 1"])
def test_a_title_that_touches_the_map_is_only_warned_of(title):
    reading, drawn = read(f"{title}\nT,~,T\nT,T,T")
    assert (drawn, reading.doubts) == ("T ~ T / T T T", [])
    assert reading.warnings[0].startswith("Row 1 touches the map")
    assert read(f"{title}\n\nT,~,T\nT,T,T")[0].warnings == []


def test_a_map_of_colours_warns_that_white_edges_are_left_out():
    xlsx = as_xlsx([], fills=PAINTED | {"C1": "ffffff", "C2": "ffffff", "C3": "ffffff"})
    assert "A1:B3. White cells" in read(xlsx)[0].warnings[0]
    reading, drawn = read(xlsx, "A1:C3", answers=COLOURS | {"colour:": "land"})
    assert (drawn, reading.warnings) == (". T . / ~ . . / ~ ~ .", [])


def test_colours_behind_terrain_words_are_said_to_be_unread():
    rows = [["land", "land"], ["T", "T Red"]]
    [warning] = read(as_xlsx(rows, fills={"A1": SAND, "B1": BLUE, "B2": BLUE}))[0].warnings
    assert "are not read, so these are nobody’s: A1, B1." in warning


def test_neutral_is_nobodys_unless_the_campaign_has_such_a_faction():
    text = "forest neutral,bosque (neutro),лес Нейтральный"
    reading, drawn = read(text)
    assert (drawn, reading.new_factions) == ("T T T", [])
    assert "is read as nobody’s" in reading.warnings[0]
    assert read(text, present=["Neutral"])[1] == "TNeutral T T"


def test_empty_cells_and_cells_with_only_a_faction_are_asked_about_apart():
    text, answers = "T,T,T\nRed,,T\nT,T,T", {"word:RED": "owner"}
    assert read(text, answers=answers)[0].problems[:2] == [
        "Cell A2: It has a faction, but no terrain.",
        "Cell B2: It is empty.",
    ]
    answers |= {"only a faction": "land", "colour:": "water"}
    assert read(text, answers=answers)[1] == "T T T / .Red ~ T / T T T"
