import pytest

from battles.formats.sheets.maps import read_map
from battles.formats.sheets.names import slug_of
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board
from tests.formats.sheets.files import LAID_OUT, SAVED, as_text, as_xlsx, refusal

CELLS = [["T", "land Red Army", "Лес red army"], ["agua: León", ".", "~"]]
DRAWN = "T .red-army Tred-army / ~león . ~"


def drawn(data):
    """Rows apart by slashes; each cell is its mark, then its owner."""
    sheet = read_map(data)
    board = Board(sheet.terrain)
    cells = [board.terrain(cell).mark + slug_of(sheet.owners.get(cell, "")) for cell in board]
    rows = (cells[start : start + board.width] for start in range(0, len(cells), board.width))
    return " / ".join(" ".join(row) for row in rows)


def labelled(rows, alphabet=None, *, numbers=False):
    if numbers:
        rows = [[number, *row] for number, row in enumerate(rows, start=1)]
    if alphabet:
        rows = [
            [""] * numbers + [alphabet.label(at) for at in range(len(rows[0]) - numbers)],
            *rows,
        ]
    return rows


@pytest.mark.parametrize("save", SAVED)
@pytest.mark.parametrize("lay_out", LAID_OUT)
def test_a_map_reads_the_same_however_it_is_saved(save, lay_out):
    for alphabet in [None, *Alphabet]:
        for numbers in [False, True]:
            data = SAVED[save](LAID_OUT[lay_out](labelled(CELLS, alphabet, numbers=numbers)))
            assert (drawn(data), read_map(data).alphabet) == (DRAWN, alphabet)


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        *[
            (text, "T")
            for text in ["t", "Т", "т", "BOSQUE", "Лес", "forest .", "forest.", "T -", "'T"]
        ],
        *[(text, ".r") for text in [". r", ".r", "суша:r", "land - r", "Tierra (r)", "land\nr"]],
        *[
            (f"лес {nobody}", "T")
            for nobody in ["ничей", "НИЧЬЕ", "nobody’s", "de nadie", "sin dueno"]
        ],
        ("вода, Синие", "~синие"),
        ("land: Forest", ".forest"),
        ("land Water Tribe", ".water-tribe"),
        ("land t", ".t"),
        ("T 2", "T2"),
    ],
)
def test_a_cell_is_a_terrain_and_perhaps_a_faction(cell, read):
    assert drawn(as_text([[cell, "~"]])) == f"{read} ~"


@pytest.mark.parametrize("cell", ["swamp", "Tr", "..", ".T~", "land/forest", "T;T", "3", "T ?"])
def test_any_other_cell_is_refused_by_name(cell):
    message = refusal(read_map, as_text([["T", "T"], ["T", cell], ["T", "T"]]))
    assert message.startswith(f"Cell B2: “{cell}” is not a terrain.")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("T", "T"),
        ("T,~,.", "T ~ ."),
        ("T\n~\n.", "T / ~ / ."),
        ("land a\nland b", ".a / .b"),
        ("My map\nT\n~", "T / ~"),
        ("A\nT\n~", "T / ~"),
        (",A\n1,T\n2,~", "T / ~"),
        ("Map; one row\n1,T,~", "T ~"),
        (". T ~\n~  .  T", ". T ~ / ~ . T"),
        ("T, ~\n., T", "T ~ / . T"),
        ("T, red;~, blue", "Tred ~blue"),
        ('"T,~,."\n"~,~,T"', "T ~ . / ~ ~ T"),
        ("A\tB\n1\tT\t~", "T ~"),
        ("row,A,B\n1,T,~\n2,.,.\n2024", "T ~ / . ."),
        ("T,,~\n.,,T", "T ~ / . T"),
        ("Land of Oz, day 1\nT,~,.\nDrawn in May", "T ~ ."),
    ],
)
def test_narrow_and_odd_shapes(text, read):
    assert drawn(text) == read


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("T,T,T\nT,,T", "Cell B2: It is empty."),
        ("T,T,T\nT,T", "Cell C2: It is empty."),
        ("T\nT,T,T\nT,T,T", "Cell B1: It is empty."),
        ("land red\nT,T red,T\nT,T,T", "Cell B1: It is empty."),
        ("grass,grass\nT,T", "Cell A1: “grass”"),
        ("T,T\ngrass,grass", "Cell A2: “grass”"),
        ("forrest\nT\nT", "Cell A1: “forrest”"),
        ("T,T,T\nT,T,T\nT;T;T", "Cell A3: “T;T;T”"),
        ('T,T,T\nT,T,T\n"T,T,T', "Cell A3: “T,T,T”"),
        ("Title\n,А,Б\n1,T,bog", "Cell C3 (Б\u20111 on the map): “bog”"),
        ("A,B,C\nT,,T\nT,,T", "Cell B2 (B1 on the map): It is empty."),
        ("A,B,D\nT,T,T", "Cell C1: This column’s letter should be C, not “D”."),
        (",B,C,D\n1,T,~,.\n2,T,~,.", "Cell B1: This column’s letter should be A, not “B”."),
        (",b,c\n1,T,~\n2,T,~", "Cell B1: This column’s letter should be A, not “b”."),
        ("Map\nx,F,G,H\n1,T,~,.", "Cell B2: This column’s letter should be A, not “F”."),
        ("B,C,D\nT,~,.", "Cell A1: This column’s letter should be A, not “B”."),
        (",Б,В,Г\n1,T,~,.", "Cell B1: This column’s letter should be А, not “Б”. They run АБВ"),
        ("A,B,C,D\n1,T,~,.\n2,T,~,.", "Cell B1: This column’s letter should be A, not “B”."),
        (",,A,B\n1,T,~,.\n2,T,~,.", "Cell C1: This column’s letter should be B, not “A”."),
        (",A,,B\n1,T,~,.\n2,T,~,.", "Cell D1: This column’s letter should be C, not “B”."),
        (",".join("АБВГДЕЁ") + "\n" + "T," * 7, "Cell G1: This column’s letter should be Ж"),
        ("1,T\n2,\n3,T", "Cell B2 (A2 on the map): It is empty."),
        ("1,T\n3,T", "Cell A2: This row’s number should be 2."),
        (
            ",A,B,C\n1,T,~,\n2,~,~,\n3,,,",
            "Cell D2 (C1 on the map): It is empty. The same goes for D3, B4",
        ),
        ("T,#REF!", "Cell B1: Its formula has failed"),
        ("T,land #Н/Д", "Cell B1: Its formula has failed"),
        ("2,T\n1,T", "Cell A1: This row’s number should be 1."),
        (",A,B\n1,,\n", "The sheet has column letters or row numbers, but no map."),
        (" \n,,\n", "The sheet is empty."),
        ("T," * 51, "The map is 51 × 1, and the limit is 50 × 50."),
        (("T," * 101 + "\n") * 101, "There are far too many cells. The limit is 50 × 50"),
        ("T\n" * 51, "The map is 1 × 51, and the limit is 50 × 50."),
        (",".join(f"T f{n}" for n in range(27)), "Cell AA1: “f26” is one faction too many"),
        ("T " + "x" * 200, "Cell A1: The name “xxx"),
    ],
)
def test_a_doubtful_map_is_refused_with_its_cell_and_cause(text, start):
    assert refusal(read_map, text).startswith(start)


@pytest.mark.parametrize("alphabet", Alphabet)
def test_the_largest_map_fits_with_its_labels(alphabet):
    sheet = read_map(as_xlsx([["Title"], *labelled([["T"] * 50] * 50, alphabet, numbers=True)]))
    assert (len(sheet.terrain), len(sheet.terrain[0]), sheet.alphabet) == (50, 50, alphabet)


def test_a_faction_keeps_its_first_spelling():
    sheet = read_map("The North\nT Red Army,T RED_ARMY.,~ Blue")
    assert sheet.factions == ("Red Army", "Blue")
    assert list(sheet.owners.values()) == ["Red Army", "Red Army", "Blue"]


@pytest.mark.parametrize(
    ("text", "encoding", "read"),
    [
        ("лес", "cp1251", "T"),
        ("Т;.", "cp1251", "T ."),
        ("land Ёж;~", "cp1251", ".ёж ~"),
        ("T я;forest red", "cp1251", "Tя Tred"),
        ("T León", "cp1252", "Tleón"),
        ("agua – Ñu;tierra ÁÑEZ", "cp1252", "~ñu .áñez"),
        ("лес", "utf-16-le", "T"),
    ],
)
def test_the_encoding_of_even_a_tiny_file_is_found(text, encoding, read):
    assert drawn(text.encode(encoding)) == read


def test_merged_cells_all_have_the_terrain_but_a_merged_title_is_a_title():
    rows = [["Forest of Doom"], ["water"], [], ["T", "land red"]]
    xlsx = as_xlsx(rows, merged=["A1:C1", "A2:C3", "B4:C4"])
    assert drawn(xlsx) == "~ ~ ~ / ~ ~ ~ / T .red .red"
