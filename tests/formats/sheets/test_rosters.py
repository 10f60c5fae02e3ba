import pytest

from battles.errors import Refusal
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Corrections, Reading
from battles.formats.sheets.rosters import draft_roster, read_roster
from battles.formats.spreadsheet_out import write_csv
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.units import Kind
from tests.formats.sheets.files import LAID_OUT, SAVED, as_text, as_xlsx, refusal

HEADINGS = ["name", "faction", "kind", "attack", "defence", "speed", "recon", "cell"]
GUARD = ["Guard, 1st", "Red Army", "army", 5, 8, 3, 2, "B2"]
TOWER = ["Башня", "León", "fort", 0, 8, 0, 0, ""]
UNITS = ["guard, 1st|red army|army|5/8/3/2|b2", "башня|león|fort|0/8/0/0|"]


def listed(data):
    rows = read_roster(data)
    return [f"{r.name}|{r.faction}|{r.kind}|{r.stats}|{r.cell}".lower() for r in rows]


def guard(**changes):
    return list((dict(zip(HEADINGS, GUARD, strict=True)) | changes).values())


@pytest.mark.parametrize("save", SAVED)
@pytest.mark.parametrize("lay_out", LAID_OUT)
def test_a_roster_reads_the_same_however_it_is_saved(save, lay_out):
    assert listed(SAVED[save](LAID_OUT[lay_out]([HEADINGS, GUARD, TOWER]))) == UNITS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (
            "Nombre;Facción;Tipo;Ataque;Defensa;Velocidad;Reconocimiento\na;b;EJERCITO;1;2;3;4",
            "cp1252",
        ),
        ("Имя;Фракция;Тип;Атака;Защита;Скорость;Разведка\na;b;Армия;1,0;2,00;3;4", "cp1251"),
        (
            "#,Recon,Speed,Defense,Attack*,Type,Faction,Name:,Notes\n1,4,3,2,1,army,b,a,hi\n2",
            "ascii",
        ),
    ],
)
def test_headings_come_in_any_language_and_order_among_others(text, encoding):
    assert listed(text.encode(encoding)) == ["a|b|army|1/2/3/4|"]


def test_a_fort_may_leave_out_all_but_its_defence():
    fort = guard(kind="fort", attack="", speed="–", recon="", cell="-")
    [row] = read_roster(as_text([HEADINGS, fort]))
    assert (row.kind, row.stats, row.cell) == (Kind.FORT, (0, 8, 0, 0), "")


def test_headings_may_be_repeated_and_a_faction_merged_down():
    rows = [HEADINGS, GUARD, guard(faction=""), HEADINGS, guard(faction="RED ARMY")]
    assert [row.faction for row in read_roster(as_xlsx(rows, merged=["B2:B3"]))] == ["Red Army"] * 3


@pytest.mark.parametrize("name", ["=1+1", "<b>x</b>", "'Tis", "#1!", 'The "Iron" guard'])
def test_a_name_comes_back_from_our_own_csv_as_it_was(name):
    assert read_roster(write_csv([HEADINGS, guard(name=name)]))[0].name == name


@pytest.mark.parametrize(
    ("changes", "start"),
    [
        ({"name": ""}, "Cell A3: It is empty, and every unit needs something under “name”."),
        ({"name": "x" * 200}, "Cell A3: The name “xxx"),
        ({"name": "a\0b"}, "Cell A3: A character in it is damaged."),
        ({"name": "a\ud800"}, "Cell A3: A character in it is damaged."),
        ({"name": "#REF!"}, "Cell A3: Its formula has failed, and shows “#REF!”."),
        ({"faction": "#N/A"}, "Cell B3: Its formula has failed"),
        ({"faction": "#¿NOMBRE?"}, "Cell B3: Its formula has failed"),
        ({"faction": "\u200d"}, "Cell B3: A character in it is damaged."),
        ({"faction": ""}, "Cell B3: It is empty"),
        ({"kind": "dragon"}, "Cell C3: “dragon” is not a kind of unit. Write one of: army, mach"),
        ({"attack": 0}, "Cell D3: The least attack for any army is 1, not 0."),
        ({"defence": 1000}, "Cell E3: The most defence for any unit is 999, not 1000."),
        ({"defence": ""}, "Cell E3: It is empty"),
        ({"speed": "2.5"}, "Cell F3: “2.5” is not a whole number from 1 to 999."),
        ({"recon": -1}, "Cell G3: “-1” is not a whole number from 1 to 999."),
    ],
)
def test_a_bad_unit_is_refused_with_its_cell_and_cause(changes, start):
    assert refusal(read_roster, as_text([HEADINGS, GUARD, guard(**changes)])).startswith(start)


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        ([GUARD], "The sheet has no row of headings."),
        ([HEADINGS], "The sheet has headings, but no units"),
        ([["Title"], HEADINGS[1:], GUARD], "Row 2 lacks the heading “name”."),
        ([[*HEADINGS[:7], "cel"], GUARD], "Cell H1: “cel” is not a heading. Did you mean “cell”?"),
        ([[*HEADINGS, "атака"], GUARD], "Cell I1: “атака” means the same as the heading in D1."),
        ([HEADINGS, *[GUARD] * 2001], "There are too many units: 2001, and the limit is 2000."),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(rows, start):
    assert refusal(read_roster, as_text(rows)).startswith(start)


def test_the_largest_roster_fits():
    assert len(read_roster(as_xlsx([HEADINGS, *[GUARD] * 2000]))) == 2000


def test_a_cell_is_read_once_the_map_is_known():
    board = Board(((Terrain.LAND,) * 2,) * 2)
    placed, unplaced, lost = read_roster(as_text([HEADINGS, GUARD, TOWER, guard(cell="c 9")]))
    assert (placed.cell_on(board), unplaced.cell_on(board)) == (Cell(1, 1), None)
    with pytest.raises(Refusal, match="C9 is off the map, which ends at B2"):
        lost.cell_on(board)


def test_a_second_row_of_headings_has_its_own_order():
    swapped = [*HEADINGS[:3], "defence", "attack", *HEADINGS[5:]]
    rows = [HEADINGS, GUARD, [], swapped, guard(attack=8, defence=5)]
    assert listed(as_text(rows)) == [UNITS[0]] * 2


def test_every_mistake_is_named_at_once():
    rows = [HEADINGS, guard(name="", attack=0, speed="x"), GUARD, guard(kind="orc", recon="-1")]
    reading = Reading(Corrections())
    assert len(draft_roster(as_text(rows), reading)) == 1
    places = [problem[:7] for problem in reading.problems[:-1]]
    assert places == ["Cell A2", "Cell D2", "Cell F2", "Cell G4", "Cell C4"]


def test_a_totals_row_is_suspected_and_a_range_leaves_it_out():
    text = as_text([HEADINGS, GUARD, ["Total", "", "", 5, 8]])
    assert refusal(read_roster, text).startswith("Cell B3: This row has nothing under “faction”")
    assert "totals row" in refusal(read_roster, text)
    reading = Reading(Corrections(cells=CellRange.read("A1:H2")))
    assert len(draft_roster(text, reading)) == 1
    assert (reading.problems, reading.left_out) == ([], ["Total 5 8"])


def test_all_that_is_left_out_is_named():
    first = [["Our army"], [*HEADINGS, "Player"], [*GUARD, "Ann"], [""] * 8 + ["Bring boots"]]
    reading = Reading(Corrections())
    assert len(draft_roster(as_xlsx(first, [HEADINGS, TOWER], [["Notes"]]), reading)) == 1
    assert reading.left_out == [
        "The tab “Tab2”, which has no row of headings",
        *("Our army", "Columns: Player", "Bring boots"),
    ]
    assert (str(reading.cells), reading.tabs) == ("A2:I4", ["Tab0", "Tab1"])
    assert "left out: Tab1." in reading.warnings[0]
