import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.errors import Unreadable
from battles.formats.cases import read_case
from battles.formats.cases.expect import differences
from battles.formats.day_text import account_of
from battles.formats.results import result_of
from tests.cases.test_cases import CASES
from tests.rules.campaign.crowds import toml
from tests.rules.campaign.days import dusk_of

EXAMPLE = CASES[0].read_text(encoding="utf-8")
ARMY = '{ faction = "r", kind = "army", cell = "A1", stats = [1, 1, 1, 1] }'
SMALL = f'factions = ["r", "b"]\nterrain = ". T . ~"\nowners = "r r b ."\nunits.red = {ARMY}\n'


def shouted(text):
    """All in capitals but the names that the result repeats."""
    names = {'["X", "Y"]': '["x", "y"]', "\nFORT =": "\nfort ="}
    return re.sub("|".join(map(re.escape, names)), lambda name: names[name[0]], text.upper())


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(EXAMPLE.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(EXAMPLE.encode("utf-16"), id="UTF-16"),
        pytest.param(EXAMPLE.encode("cp1251"), id="Windows-1251"),
        pytest.param(EXAMPLE.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(EXAMPLE.replace("\n", "  \n\n\t").encode(), id="spaces"),
        pytest.param(EXAMPLE.replace(" ", "\xa0").encode(), id="no-break spaces"),
        pytest.param(shouted(EXAMPLE).encode(), id="capitals"),
        pytest.param(EXAMPLE.replace("Б7", " б 7").replace("В6", "6-в").encode(), id="cells"),
        pytest.param(EXAMPLE.replace(". T .", ".т.").encode(), id="Cyrillic forest"),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(data):
    assert read_case(data) == read_case(EXAMPLE.encode())


def refusal(text):
    with pytest.raises(Unreadable) as caught:
        read_case(text.encode())
    assert caught.value.message.isprintable()
    assert len(caught.value.message) < 400
    return caught.value.message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("owners", "onwers", "onwers: This is unknown. Did you mean “owners”?"),
        ("stats", "stat", "units.red.stat: This is unknown. Did you mean “stats”?"),
        ("owners", 'Owners = "."\nowners', "owners: This is given twice."),
        ('kind = "army", ', "", "units.red.kind is missing."),
        ('"army"', '"wolf"', 'kind = "wolf": This is unknown. The choices are: army, machine,'),
        ('". T . ~"', '[". T . ~", ". ."]', "terrain, row 2 (. .): its width is 2, not 4."),
        ('". T . ~"', '[""]', "terrain: the map is 0 × 0"),
        (". T . ~", ". F . ~", 'terrain, B1 = "F": The marks are'),
        ("r r b .", "r r b", "owners, row 1 (r r b): its width is 3, not 4."),
        ("r r b .", "r r z .", 'owners, C1 = "z": This is unknown. The choices are: r, b.'),
        ('"b"]', '"R"]', 'factions[2] = "R": This is given twice.'),
        ("A1", "E1", 'units.red.cell = "E1": E1 is off the map, which ends at D1.'),
        ("A1", "Б1", "Did you mean B1?"),
        ('"army"', '"ship"', 'units.red.cell = "A1": A1 is land: no ship can stand there.'),
        (" }", ', route = ["C1"] }', 'route = ["C1"]: The route has a gap: C1 is not a neighbour'),
        (" }", ', retreat = "with-wounded" }', "A route needs at least one step."),
        (" }", ', scout = ["B1", "C1"] }', "red has no looks left today."),
        ("[1, 1,", "[0, 1,", "stats = [0, 1, 1, 1]: The least attack for any army is 1, not 0."),
        ("[1, 1,", "[1, 1000,", "stats.defence = 1000: This should be a whole number from 0 to"),
        ("[1, 1,", "[true, 1,", "stats.attack = true"),
        ("[1, 1,", "[1,", "This should be four numbers"),
        ("units", f"units.twin = {ARMY}\nunits", "A1 is taken by twin."),
        ("units", "weather = 4\nunits", "weather = 4: This should be a whole number from 0 to 3."),
        ("units", "treasury.z = 1\nunits", "treasury.z: This is unknown."),
        ("units", "expect.batles = []\nunits", "expect.batles: This is unknown."),
        ("units", 'improve = [{ unit = "rex", stat = "speed" }]\nunits', "has no such unit."),
        ("units", "day = two\nunits", "near “day = two”: Invalid value (at line 4, column 7)."),
    ],
)
def test_a_wrong_file_is_refused_with_the_place_the_value_and_the_cause(old, new, message):
    assert message in refusal(SMALL.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (". T . ~", ". " * 51, "the map is 51 × 1, and must be from 1 × 1 to 50 × 50"),
        (". T . ~", ".\\n" * 51, "the map is 1 × 51"),
        ('"b"', ", ".join(f'"f{n}"' for n in range(26)), "27, and the limit is 26"),
        ("units", "".join(f"units.u{n} = 1\n" for n in range(2000)) + "units", "limit is 2000"),
        (
            "units",
            "".join(f"expect.units.u{n} = {{}}\n" for n in range(2001)) + "units",
            "expect.units: Too many: 2001",
        ),
        ("army", "army" + " " * 999 + "x", "This is unknown."),
        (" }", f", route = {['B1', 'A1'] * 100 + ['B1']} }}", "201, and the limit is 200"),
        ("units", "#" * 2**21, "larger than 2 MB"),
        ("units", "a = " + "[" * 9999, "nested too deeply"),
        ("units", "a." * 500_000, "nested too deeply"),
        ("units", f"day = {'9' * 9999}\nunits", "not valid TOML"),
        ("units", f"day = 0x{'f' * 9999}\nunits", "day = …"),
    ],
    ids=lambda text: text[:25],
)
def test_a_file_past_a_limit_is_refused(old, new, message):
    assert message in refusal(SMALL.replace(old, new))


@pytest.mark.parametrize(
    ("expect", "difference"),
    [
        ("units.red.wounded = 1", "expect.units.red.wounded: expected 1, but the result is 0."),
        ("units.blue = {}", "expect.units.blue: the result has none."),
        ("battles = [{}]", "expect.battles: expected [{}], but the result is []."),
        ('destroyed = ["RED"]', 'expect.destroyed: expected ["red"], but the result is [].'),
    ],
)
def test_an_expectation_can_fail(expect, difference):
    case = read_case(f"{SMALL}expect.{expect}".encode())
    assert list(differences(case.expect, result_of(case.state, dusk_of(case)))) == [difference]


def assert_resolved_or_refused(data):
    try:
        case = read_case(data)
    except Unreadable as error:
        message = error.message
    else:
        dusk = dusk_of(case)
        list(differences(case.expect, result_of(case.state, dusk)))
        message = account_of(case.state, dusk).splitlines()[0]
    assert message.isprintable()
    assert 0 < len(message) < 400


@given(st.integers(0, len(EXAMPLE)), st.integers(0, 9), st.binary(max_size=9))
def test_damaged_bytes_give_a_day_or_a_refusal(start, length, noise):
    data = EXAMPLE.encode()
    assert_resolved_or_refused(data[:start] + noise + data[start + length :])


VALUES = st.recursive(
    st.integers() | st.integers(-1, 5) | st.booleans() | st.text() | st.sampled_from(["r", "A1"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@given(st.sampled_from(CASES), st.randoms(use_true_random=True), VALUES)
@settings(max_examples=300)
def test_any_value_in_any_place_gives_a_day_or_a_refusal(path, random, value):
    parent = day = tomllib.loads(path.read_text(encoding="utf-8"))
    while True:
        key = random.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key]) or random.random() < 0.2:
            break
        parent = parent[key]
    parent[key] = value
    assert_resolved_or_refused(toml(day))


def test_the_manuals_example_ends_as_it_says():
    manual = (CASES[0].parents[2] / "docs/cases.md").read_text(encoding="utf-8")
    case = read_case(manual.split("```")[1].removeprefix("toml").encode())

    assert list(differences(case.expect, result_of(case.state, dusk_of(case)))) == []
