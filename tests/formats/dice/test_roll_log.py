import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.errors import Unreadable
from battles.formats.dice.roll_log import read_log, write_log
from battles.narration.dice.audit import failure
from battles.rules.dice.audit import Failed, audit
from tests.management.test_verify import SAMPLE, SAMPLE_2

TEXT, TEXT_2 = SAMPLE.read_bytes(), SAMPLE_2.read_bytes()
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def places(value):
    """Every (container, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def passes(content):
    try:
        audit(read_log(BytesIO(content)))
    except Failed as failed:
        assert failure(failed)  # noqa: PT017
    except Unreadable as refusal:
        assert "\n" not in refusal.message  # noqa: PT017
    else:
        return True
    return False


@pytest.mark.parametrize(("text", "version"), [(TEXT, 1), (TEXT_2, 2)], ids=["1", "2"])
def test_what_is_read_is_written_the_same(text, version):
    assert "".join(write_log(*read_log(BytesIO(text)), version)).encode() == text


@given(st.data(), ANYTHING)
def test_no_changed_value_passes_or_crashes(data, value):
    log = json.loads(data.draw(st.sampled_from([TEXT, TEXT_2])))
    every = list(places(log))
    container, key = every[data.draw(st.integers(0, len(every) - 1))]
    unchanged = json.dumps(container[key]) == json.dumps(value)
    unchanged |= (key, json.dumps(value)) == ("version", "2")  # a newer version holds it too
    container[key] = value
    assert passes(json.dumps(log).encode()) == unchanged


@pytest.mark.parametrize("text", [TEXT, TEXT_2], ids=["1", "2"])
def test_no_missing_value_passes_or_crashes(text):
    for place in range(len(list(places(json.loads(text))))):
        log = json.loads(text)
        container, key = list(places(log))[place]
        del container[key]
        assert not passes(json.dumps(log).encode())


@given(st.integers(0, len(TEXT) - 3), st.binary(max_size=20))
def test_a_broken_file_is_refused(cut, noise):
    assert not passes(TEXT[:cut] + noise)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[" * 100_000, "not JSON"),
        (b"9" * 100_000, "not JSON"),
        (b"\xff\xd8\xff", "not JSON"),
        (b"[]", "not a Riskweb dice log"),
        (TEXT[:500], "breaks at line 2"),
        (TEXT.replace(b'"n": 2', b'"n": "2"'), r"entries\[2\].rolls\[0\].n"),
        (TEXT.replace(b'"phrase": "', rb'"phrase": "\ud800'), r"entries\[1\].phrase"),
        (TEXT.replace(b'"n": 2', b'"n": 2, "m": 2'), r"entries\[2\].rolls"),
        (TEXT.replace(b'"n": 2', rb'"n": 2, "\ud800": 2'), r"entries\[2\]"),
        (TEXT_2.replace(b'"attack_d8": 2', b'"attack_d8": 4'), r"entries\[2\].options"),
        (TEXT + b" " * 2**20, "larger than 1 MB"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_log(BytesIO(content), megabytes=1)
