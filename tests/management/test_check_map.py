import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.formats.sheets.files import as_xlsx


def check_map(path, *flags):
    printed = io.StringIO()
    call_command("check_map", str(path), *flags, stdout=printed)
    return printed.getvalue()


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "map.csv"
    path.write_bytes("Север\n;А;Б\n1;Лес Red Army;~\n2;. r;суша".encode("cp1251"))
    return path


def test_json_is_in_the_notation_of_case_files(saved):
    assert json.loads(check_map(saved, "--json")) == {
        "terrain": ["T ~", ". ."],
        "owners": ["red-army .", "r ."],
    }


def test_without_json_it_also_says_what_was_passed_over(saved):
    assert (
        check_map(saved) == "Terrain\nT ~\n. .\n\nOwners\nred-army .\nr .\n\nPassed over: Север\n"
    )


def test_a_bad_map_is_bad_input(saved):
    saved.write_text("T,bog")
    with pytest.raises(CommandError, match="Cell B1: “bog” is not a terrain") as refusal:
        check_map(saved)
    assert refusal.value.returncode == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,1,2\n3,1,2\n3,3,2", "Cell A1: “1” is not a terrain.*“2”.*“3”"),
        ("land,water\nland,land\n\nland: walkable,water: ships only", "A4:B4 .* a legend"),
    ],
)
def test_it_refuses_where_the_preview_would_ask(saved, text, cause):
    saved.write_text(text)
    with pytest.raises(CommandError, match=cause):
        check_map(saved)


def test_the_tab_and_the_range_can_be_given(saved):
    saved.write_bytes(as_xlsx([["T", "T"]], [["~", "land León", "T"]]))
    assert "Read from the tab “Tab0”." in check_map(saved)
    printed = check_map(saved, "--json", "--tab", "Tab1", "--range", "a1:b1")
    assert json.loads(printed) == {"terrain": ["~ ."], "owners": [". león"]}
    with pytest.raises(CommandError, match="There is no tab “Map”"):
        check_map(saved, "--tab", "Map")


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(CommandError, match="No such file") as refusal:
        check_map(tmp_path / "none.csv")
    assert refusal.value.returncode == 2
