import pytest

from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.errors import Problem, RuleError
from battles.rules.campaign.places import Gazetteer, Place

ROWS = ((Terrain.LAND,) * 9,) * 9


def gazetteer(alphabet=Alphabet.LATIN, **names):
    board = Board(ROWS, alphabet)
    return Gazetteer(board, {board.read(at): Place(name) for at, name in names.items()})


SHIRE = gazetteer(A1="Old Mill", B2="Old Mill Ford", C3="Peñón", D4="St. Anne’s (ruin)", E5="B")
KRAI = gazetteer(Alphabet.CYRILLIC, В4="Йошкар-Ола", Г1="Ёлки")


@pytest.mark.parametrize(
    ("places", "typed", "meant"),
    [
        (SHIRE, "old  MILL", "A1"),
        (SHIRE, "Old Mill Ford, old mill", "B2 A1"),
        (SHIRE, "g7 penon→H8", "G7 C3 H8"),
        (SHIRE, "st anne's ruin St. Anne’s (ruin) F6", "D4 D4 F6"),
        (SHIRE, "B 7, B", "B7 E5"),
        (KRAI, "з-3 йошкар ола елки", "З3 В4 Г1"),
    ],
)
def test_places_can_be_typed_among_cells(places, typed, meant):
    assert " ".join(map(places.name, places.read_many(typed))) == meant


@pytest.mark.parametrize("places", [SHIRE, KRAI])
def test_every_label_can_be_typed_back(places):
    assert [places.read(places.label(cell)) for cell in places] == list(places)
    assert list(places.read_many(" → ".join(map(places.label, places)))) == list(places)


def test_only_pages_set_a_cyrillic_letter_apart():
    assert KRAI.label(Cell(7, 2)) == "З\u20113"
    assert KRAI.label(Cell(3, 0)) == "Г\u20111 (Ёлки)"
    assert KRAI.for_files.label(Cell(3, 0)) == "Г1 (Ёлки)"
    assert KRAI.name(Cell(3, 0)) == KRAI.board.label(Cell(3, 0)) == "Г1"
    assert SHIRE.label(Cell(7, 2)) == "H3"


@pytest.mark.parametrize(
    ("places", "problem"), [(SHIRE, Problem.NOT_A_CELL_OR_PLACE), (gazetteer(), Problem.NOT_A_CELL)]
)
def test_an_unknown_word_is_never_guessed(places, problem):
    with pytest.raises(RuleError) as refusal:
        list(places.read_many("A2 Old"))
    assert refusal.value.problem is problem


@pytest.mark.parametrize("name", ["C4", "б 7", "7-Z", "C4 D5", "42", "***", "old-mill", "PENON"])
def test_a_name_that_would_be_misread_is_refused(name):
    with pytest.raises(RuleError):
        SHIRE.check_name(Cell(8, 8), name)
