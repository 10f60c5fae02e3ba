import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.narration.campaign.problems import explain
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.errors import Ambiguous, Illegal, Malformed, RuleError

LATIN, CYRILLIC = BOARDS = [Board(((Terrain.LAND,) * 50,) * 50, each) for each in Alphabet]


def test_after_the_last_letter_come_two():
    assert [LATIN.name(Cell(n, 0)) for n in (0, 25, 26, 49)] == ["A1", "Z1", "AA1", "AX1"]
    assert [CYRILLIC.name(Cell(n, 0)) for n in (8, 9, 27, 28)] == ["И1", "К1", "Я1", "АА1"]


@pytest.mark.parametrize("board", BOARDS)
def test_every_name_reads_back(board):
    assert [board.read(board.name(cell).lower()) for cell in board] == list(board)


@pytest.mark.parametrize("text", ["б7", "Б 7", "б-7", "7Б", " 7 б\n", "Б – 7", "Б\xa007", "Б７"])
def test_case_and_spacing_do_not_matter(text):
    assert CYRILLIC.read(text) == Cell(1, 6)


@pytest.mark.parametrize(("latin", "cyrillic"), list(zip("aekmotx", "аекмотх", strict=True)))
def test_look_alikes_are_read_as_their_twins(latin, cyrillic):
    for board in BOARDS:
        assert board.read(f"{latin}1") == board.read(f"{cyrillic}1")


@pytest.mark.parametrize(
    ("board", "text", "offers"),
    [
        (CYRILLIC, "B7", "Б\u20117 / В\u20117"),
        (CYRILLIC, "ap2", "АП\u20112 / АР\u20112"),
        (LATIN, "с3", "C3 / S3"),
    ],
)
def test_other_foreign_letters_are_never_guessed(board, text, offers):
    with pytest.raises(Ambiguous) as caught:
        board.read(text)
    assert f"Did you mean {offers}?" in explain(caught.value)


@pytest.mark.parametrize("text", ["", "7", "Б", "Б7Б", "Й1", "Q1", "Б7.5", "Б" + "9" * 9999])
def test_what_names_no_cell_is_malformed(text):
    with pytest.raises(Malformed):
        CYRILLIC.read(text)


@pytest.mark.parametrize("text", ["A0", "A51", "AY1"])
def test_a_cell_off_the_map_is_illegal(text):
    with pytest.raises(Illegal) as caught:
        LATIN.read(text)
    assert explain(caught.value) == f"{text} is off the map, which ends at AX50."


@pytest.mark.parametrize("text", ["B7 C8", "b 7, c 8.", "B7→C8", "b-7 -> c-8", "7B;8C", "B7C8"])
def test_a_list_of_cells_is_read_however_they_are_parted(text):
    assert list(LATIN.read_many(text)) == [Cell(1, 6), Cell(2, 7)]


@pytest.mark.parametrize("text", ["B7 then C8", "B7 C", "B7 ? C8", "ABC1"])
def test_nothing_in_a_list_is_passed_over(text):
    with pytest.raises(Malformed):
        list(LATIN.read_many(text))


def test_a_cell_touches_its_eight_neighbours():
    assert [len(LATIN.neighbours(Cell(*at))) for at in [(0, 0), (49, 7), (7, 7)]] == [3, 5, 8]


@given(st.sampled_from(BOARDS), st.text() | st.text("abxБбЯё0159 -,→²٣ß\0"))
def test_any_text_gives_cells_or_a_short_reason(board, text):
    try:
        outcome = [cell in board for cell in [*board.read_many(text), board.read(text)]]
    except RuleError as error:
        outcome = [len(explain(error)) < 150]
    assert all(outcome)
