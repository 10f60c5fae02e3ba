"""Orders as people write them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.formats.written_orders.lines import read_lines
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Terrain
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import World
from battles.rules.campaign.units import Kind, Stats, Unit

NAMES = {"r": "Reds", "b": "Синие"}


def world_with(alphabet, units, places):
    board = Board(((Terrain.LAND,) * 9,) * 9, alphabet)
    return World(
        day=2,
        board=board,
        factions=("r", "b"),
        owners={},
        units={
            key: Unit(key, name, key[0], Kind.ARMY, board.read(cell), Stats(1, 1, 1, 1))
            for key, (name, cell) in units.items()
        },
        places={board.read(cell): Place(name) for name, cell in places.items()},
    )


LATIN = world_with(
    Alphabet.LATIN,
    {
        "r1": ("Paladins", "B3"),
        "r2": ("Guard", "A1"),
        "r3": ("Guard 2", "A2"),
        "r4": ("Levy", "A3"),
        "r5": ("Levy", "A4"),
        "r6": ("Scouts", "A5"),
        "r7": ("Caballería", "A6"),
        "r8": ("<b>x</b>", "A7"),
        "r9": ("The Gull", "A8"),
        "b1": ("Guard", "H1"),
        "b2": ("Millford", "H2"),
    },
    {"Millford": "E5", "Old Mill": "F6"},
)
CYRILLIC = world_with(Alphabet.CYRILLIC, {"r1": ("Паладины", "А1")}, {"Мельница": "Г4"})


def reading(line, world):
    if not line.order:
        return line.problem or line.heading
    unit, move, looks = line.order
    route = [move.retreat or "", *map(world.board.name, move.route)] if move else []
    route = route if not move or move.route else ["hold"]
    return " ".join(filter(None, [unit.id, *route, *(f"?{world.board.name(c)}" for c in looks)]))


def read(text, world=LATIN):
    return [reading(line, world) for line in read_lines(text, world, NAMES)]


WITH, WITHOUT = "with-wounded", "without-wounded"


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("Paladins C4 D5", "r1 C4 D5"),
        ("  pALADINS:c 4,d-5. ", "r1 C4 D5"),
        ("Paladins\tC4→D5", "r1 C4 D5"),
        ("Paladins C4D5", "r1 C4 D5"),
        ("\ufeff3) Paladins\u00a0— 4c -> Ｄ５\u200b", "r1 C4 D5"),
        ("- Paladins march from B3 to C4, then D5", "r1 C4 D5"),
        ('"Paladins";"C4";;', "r1 C4"),
        ("Paladins hold", "r1 hold"),
        ("Paladins: hold B3", "r1 hold"),
        ("Paladins retreat B7", f"r1 {WITHOUT} B7"),
        ("Paladins retreat to B7 with the wounded", f"r1 {WITH} B7"),
        ("Paladins: retreat without wounded B7", f"r1 {WITHOUT} B7"),
        ("Paladins to old mill, scout E6 and Millford", "r1 F6 ?E6 ?E5"),
        ("Paladins Millford", "r1 E5"),
        ("Paladins E5 (Millford)", "r1 E5 E5"),
        ("Millford Old Mill", "b2 F6"),
        ("Scouts scout C4", "r6 ?C4"),
        ("Scouts C4", "r6 C4"),
        ("caballeria a C4", "r7 C4"),
        ("Caballería a 4", "r7 A4"),
        ("Caballería: retirada a B7 con los heridos", f"r7 {WITH} B7"),
        ("Caballería se queda y explora C4", "r7 hold ?C4"),
        ("Gull C4", "r9 C4"),
        ("the gull C4", "r9 C4"),
        ("Guard 2 C4", "r3 C4"),
        ("Reds: Guard C4", "r2 C4"),
        ("Guard (синие) C4", "b1 C4"),
        ("Levy (A4) C4", "r5 C4"),
        ("Levy from A3 to C4", "r4 C4"),
        ("<b>x</b> C4", "r8 C4"),
    ],
)
def test_a_line_is_read(line, order):
    assert read(line) == [order]


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("Паладины: отступить Б7", f"r1 {WITHOUT} Б7"),
        ("паладины отступают с ранеными в б 7", f"r1 {WITH} Б7"),
        ("ПАЛАДИНЫ в В7", "r1 В7"),
        ("Паладины в 7", "r1 В7"),
        ("Паладины З\u20113 (A2)", "r1 З3 А2"),
        ("Паладины стоят на месте, разведка: мельница", "r1 hold ?Г4"),
    ],
)
def test_a_line_in_russian_is_read(line, order):
    assert read(line, CYRILLIC) == [order]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Guard C4", "“Reds: Guard (A1)”, “Синие: Guard (H1)”"),
        ("Levy C4", "More than one unit fits"),
        ("Синие: Paladins C4", "has no unit “Paladins”"),
        ("Paladns C4", "Did you mean “Paladins”?"),
        ("Dragons C4", "“Dragons”"),
        ("Paladins", "gives no order"),
        ("Paladins retreat", "does not say where"),
        ("Paladins scout", "does not say where"),
        ("Paladins Z99", "off the map"),
        ("Paladins Б7", "another alphabet"),
        ("Paladins C4 or D5", "“or”"),
        ("Paladins C4/D5", "“/D5”"),
        ("Paladins C4?", "“?”"),
        ("Paladins do not march C4", "“do”"),
        ("Paladins A4 B", "“B”"),
        ("Paladins hold, march C4", "two orders"),
        ("Paladins hold C4", "does not stand at C4"),
        ("Paladins from A1 to C4", "does not stand at A1"),
        ("Paladins retreat B7 with wounded without wounded", "two orders"),
        ("Paladins C4 Guard D5", "more than one unit"),
        ("Paladins attack Синие C4", "own faction"),
        ("C4 Paladins", "Begin the line"),
        ("Paladins " + "Millford " * 9, "too many ways"),
        ("Paladins " + "C4 " * 200, "too long"),
    ],
)
def test_a_line_that_is_not_read_says_why(line, cause):
    assert cause in read(line)[0]


def test_a_place_named_like_an_order_is_not_guessed():
    world = replace(LATIN, places={LATIN.board.read("E5"): Place("Retreat")})
    assert "two ways" in read("Paladins retreat C4", world)[0]


def test_a_heading_holds_until_a_blank_line_or_one_that_may_be_a_heading():
    assert read("Reds:\r\n\r\nGuard C4\r\nсиние\rGuard C5") == ["r", "", "r2 C4", "b", "b1 C5"]
    for between in "", "Sinie:":
        assert "More than one" in read(f"Reds\nPaladins C4\n{between}\nGuard C5")[-1]


@given(
    st.lists(
        st.sampled_from(["Paladins", "Guard", "C", "4", " ", "(", ")", "a", "\n"])
        | st.text(max_size=2)
    )
)
def test_every_line_of_any_text_is_accounted_for(pieces):
    text = "".join(pieces)
    lines = read_lines(text, LATIN, NAMES)
    assert [line.text for line in lines] == text.splitlines()
    assert all(x.order or x.heading or x.problem for x in lines if any(map(str.isalnum, x.text)))


def test_a_misspelt_unit_is_not_taken_for_a_place():
    world = world_with(Alphabet.LATIN, {"r1": ("Pack", "A1")}, {"Peak": "C3"})
    unit, place = read_lines("Pakc B2\nPack to Peek", world, NAMES)
    assert unit.problem.endswith("Did you mean “Pack”?")
    assert place.problem.endswith("Did you mean “Peak”?")
