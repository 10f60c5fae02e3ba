"""Each file here is one day, with what the rules say of it. Its first line says what it shows."""

from pathlib import Path

import pytest

from battles.formats.cases import open_case
from battles.formats.cases.expect import differences
from battles.formats.results import result_of
from battles.rules.campaign.day import resolve

CASES = sorted(Path(__file__).parent.glob("*.toml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_day_ends_as_the_rules_say(path):
    case = open_case(path)
    result = result_of(case.state, resolve(case.state, case.orders, case.rules))

    assert path.read_text(encoding="utf-8").startswith("# ")
    assert case.expect
    assert list(differences(case.expect, result)) == []
