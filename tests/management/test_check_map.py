import io
import json

import pytest
from django.core.management import CommandError, call_command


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


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(CommandError, match="No such file") as refusal:
        check_map(tmp_path / "none.csv")
    assert refusal.value.returncode == 2
