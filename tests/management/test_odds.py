import io
import json

import pytest
from django.core.management import CommandError, call_command

from battles.rules.dice.odds import battle_odds
from battles.rules.dice.roll import Options


def odds(line):
    printed = io.StringIO()
    call_command("odds", *line.split(), stdout=printed)
    return printed.getvalue()


def test_json_holds_every_ending():
    answer = json.loads(odds("2 1 --json"))
    assert answer.pop("seconds") > 0
    assert answer == {
        "win": pytest.approx(15 / 36),
        "attackers_left": pytest.approx({"1": 21 / 36, "2": 15 / 36}),
        "defenders_left": pytest.approx({"0": 15 / 36, "1": 21 / 36}),
    }


def test_every_option_reaches_the_odds():
    flags = "--keep 3 --defence-dice 3 --defence-bonus +1 --attack-bonus -1 --ties attacker"
    expected = battle_odds(20, 9, keep=3, options=Options(3, 1, -1, True))
    assert json.loads(odds(f"20 9 {flags} --json"))["win"] == expected.win


def test_the_options_of_markers_reach_the_odds():
    flags = "--attack-d8 1 --defence-d8 2 --attack-bonus-all -1 --defence-bonus-all +1 --uncapped"
    options = Options(2, -2, 2, False, 1, 2, -1, 1, uncapped=True)
    answer = odds(f"20 9 {flags} --defence-bonus -2 --attack-bonus +2 --json")
    assert json.loads(answer)["win"] == battle_odds(20, 9, options=options).win


def test_a_chain_is_added_when_asked_for():
    assert json.loads(odds("2 1 --then 1 --json"))["chain"] == pytest.approx([15 / 36, 0])


def test_without_json_the_answer_is_in_words():
    lines = odds("10 10 --then 1").splitlines()
    assert lines[0] == "Chance of conquest: 48.0%"
    assert "Armies needed for 50%: 11" in lines
    assert "Step 1, against 10: 48.0%" in lines


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 3", "attackers '0': Type a whole number from 1 to 10000."),
        ("3 10001", "defenders '10001': Type a whole number from 1 to 10000."),
        ("3 3 --attack-bonus 3", "--attack-bonus '3': Choose one of: -2, -1, 0, 1, 2."),
    ],
)
def test_bad_input_names_the_argument_and_the_cause(line, cause):
    with pytest.raises(CommandError) as refusal:
        odds(line)
    assert (str(refusal.value), refusal.value.returncode) == (cause, 2)
