import pytest

from tests.commands import refusal
from tests.server import ROOT

CASES = ROOT / "tests" / "cases"
EXAMPLE = CASES / "01-source-example.toml"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["load", "--json"], "required: CASE.toml"),
        (["load", "missing.toml", "--json"], "missing.toml"),
        (["load", ROOT / "pyproject.toml", "--json"], "pyproject.toml"),
        (["resolve", "0" * 32, "--json"], "no campaign with the key"),
        (["rollback", "война"], "no campaign with the key"),
        (["export", ""], "no campaign with the key"),
        (["import", "missing.json", "--json"], "missing.json"),
        (["import", CASES, "--json"], "cases"),
        (["import", EXAMPLE, "--json"], "not a whole Riskweb export"),
        (["import", ROOT / "tests/fixtures/roll-log-1.json"], "not a Riskweb campaign export"),
        (["demo", "twice", "--json"], "unrecognized arguments: twice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(transactional_db, arguments, cause):
    assert cause in refusal(*arguments)
