"""Whatever comes in, a reader gives a result or short causes on one line."""

from hypothesis import given
from hypothesis import strategies as st

from battles.formats.sheets.maps import read_map
from battles.formats.sheets.reading import SheetMistakes
from battles.formats.sheets.rosters import read_roster
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Terrain
from tests.formats.sheets.files import LAID_OUT, SAVED, as_text, as_xlsx, parts_of, zipped
from tests.formats.sheets.test_maps import CELLS, drawn, labelled
from tests.formats.sheets.test_rosters import GUARD, HEADINGS

PIECES = st.sampled_from(
    [*',;\t\n\r" .~T:(AБB12\0\ud800', "sep=", "land", "лес red", "army", ",".join(HEADINGS) + "\n"]
)
XLSX = as_xlsx([HEADINGS, GUARD], labelled(CELLS, Alphabet.LATIN, numbers=True), merged=["B2:C2"])
WORDS = {
    Terrain.LAND: [".", "tierra"],
    Terrain.FOREST: ["Т", "forest"],
    Terrain.WATER: ["вода"],
    Terrain.MOUNTAINS: ["^", "montañas", "Горы"],
}


def assert_read_or_refused(data):
    for read in read_map, read_roster:
        try:
            assert read(data)
        except SheetMistakes as refusal:
            assert_short_causes_on_one_line(refusal)


def assert_short_causes_on_one_line(refusal):
    assert len(refusal.message.encode().splitlines()) == 1
    assert max(map(len, refusal.causes)) < 300


def spliced(draw, original, pieces):
    start = draw(st.integers(0, len(original)))
    return original[:start] + draw(pieces) + original[start + draw(st.integers(0, 4)) :]


@given(st.binary() | st.text() | st.lists(PIECES, max_size=40).map("".join))
def test_any_bytes_or_text(data):
    assert_read_or_refused(data)


@given(
    st.data(), st.sampled_from([[HEADINGS, GUARD], labelled(CELLS, Alphabet.LATIN, numbers=True)])
)
def test_a_good_sheet_with_a_slip(data, rows):
    assert_read_or_refused(spliced(data.draw, as_text(rows), PIECES))


@given(st.data())
def test_a_workbook_with_damaged_bytes(data):
    assert_read_or_refused(spliced(data.draw, XLSX, st.binary(max_size=4)))


@given(
    st.data(), st.sampled_from(["workbook.xml", "worksheets/sheet2.xml", "worksheets/sheet1.xml"])
)
def test_a_workbook_with_wrong_values(data, name):
    parts = parts_of(XLSX)
    between_quotes = parts[f"xl/{name}"].split(b'"')
    value = data.draw(st.integers(0, len(between_quotes) // 2 - 1)) * 2 + 1
    between_quotes[value] = data.draw(
        st.sampled_from([b"", b"0", b"-7", b"A", b"A0", b"s", b"n", b"C9:A1", b"ZZZZ1", b"9" * 400])
    )
    assert_read_or_refused(zipped(parts | {f"xl/{name}": b'"'.join(between_quotes)}))


@given(
    data=st.data(),
    width=st.integers(1, 4),
    height=st.integers(1, 4),
    alphabet=st.sampled_from([None, *Alphabet]),
    numbers=st.booleans(),
    save=st.sampled_from(list(SAVED)),
    lay_out=st.sampled_from(list(LAID_OUT)),
)
def test_any_map_comes_back_as_it_was_drawn(data, width, height, alphabet, numbers, save, lay_out):
    ground = st.tuples(st.sampled_from(Terrain), st.sampled_from(["", "r", "синие", "león"]))
    ground = ground.map(lambda each: (each[0], "") if each[0] is Terrain.MOUNTAINS else each)
    rows = [[data.draw(ground) for _ in range(width)] for _ in range(height)]
    typed = [
        [f"{data.draw(st.sampled_from(WORDS[terrain]))} {owner}" for terrain, owner in row]
        for row in rows
    ]
    saved = SAVED[save](LAID_OUT[lay_out](labelled(typed, alphabet, numbers=numbers)))
    assert drawn(saved) == " / ".join(" ".join(t.mark + owner for t, owner in row) for row in rows)
