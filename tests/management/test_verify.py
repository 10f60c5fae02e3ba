import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from battles.rules.dice.sealed import chain

# Written by version 1.0, and never to be written again: every later version must read it.
SAMPLE = Path(__file__).parents[1] / "fixtures" / "roll-log-1.json"
SAMPLE_2 = SAMPLE.with_name("roll-log-2.json")  # kept likewise; it has all that version 2 adds


@pytest.fixture
def log():
    return json.loads(SAMPLE.read_text("utf-8"))


@pytest.fixture
def verify(tmp_path):
    def run(log, *options):
        path, out = tmp_path / "log.json", StringIO()
        path.write_bytes(log if isinstance(log, bytes) else json.dumps(log).encode())
        try:
            call_command("verify", path, *options, stdout=out)
        except CommandError as error:
            return error.returncode, str(error)
        return 0, out.getvalue()

    return run


def rechain(log):
    """What a forger would do after any change."""
    log["last_hash"] = log["seal"]
    for entry in log["entries"]:
        del entry["hash"]
        entry["hash"] = log["last_hash"] = chain(log["last_hash"], entry)
    return log


def first(log, kind):
    return next(entry for entry in log["entries"] if entry["kind"] == kind)


def change_a_die(log):
    dice = first(log, "blitz")["rolls"][2]["defence"]
    dice[0] = dice[0] % 6 + 1


def swap_rolls(log):
    entries = log["entries"]
    entries[0], entries[2] = entries[2], entries[0]


FORGERIES = [
    (change_a_die, "Roll 7 differs"),
    (swap_rolls, "Roll 1 is missing or out of order"),
    (lambda log: log["entries"].pop(0), "Roll 1 is missing"),
    (lambda log: first(log, "blitz")["rolls"].pop(1), "Roll 6 is missing"),
    (lambda log: first(log, "blitz")["rolls"].pop(), "is missing"),
    (lambda log: first(log, "roll")["rolls"].clear(), "Roll 1 is missing"),
    (lambda log: first(log, "roll")["rolls"][0]["attack"].append(6), "Roll 1 has dice that"),
    (lambda log: first(log, "roll")["after"].update(attackers=99), "armies after roll 1"),
    (lambda log: first(log, "phrase").update(phrase="another"), "Roll 2 differs"),
    (lambda log: first(log, "reveal").update(secret="f" * 64), "secret revealed after roll 3"),
    (lambda log: first(log, "void").update(first=1), "void after roll 2"),
]


def test_a_true_log_passes_and_says_what_is_still_sealed(verify, log):
    status, output = verify(log)
    assert status == 0
    assert f"{log['entries'][-1]['rolls'][0]['n'] - 1} rolls were recomputed" in output
    assert "1 roll cannot be recomputed" in output


@pytest.mark.parametrize(("forge", "finding"), FORGERIES)
def test_a_forgery_fails_even_with_its_hashes_made_anew(verify, log, forge, finding):
    forge(log)
    assert verify(log)[0] == 1
    status, message = verify(rechain(log))
    assert status == 1
    assert finding in message


def test_eight_sided_dice_are_recomputed_too(verify):
    log = json.loads(SAMPLE_2.read_text("utf-8"))
    assert "rolls were recomputed from their secret, and all match" in verify(log)[1]
    assert verify(log | {"version": 1})[0] == 2
    dice = first(log, "roll")["rolls"][0]["attack"]
    dice[0] = dice[0] % 8 + 1
    assert verify(rechain(log)) == (1, "Roll 1 differs from the dice that the secret gives.")
    dice[2] = 7  # the third die is six-sided
    assert "Roll 1 has dice that" in verify(rechain(log))[1]


def test_a_change_that_the_dice_do_not_show_breaks_the_chain(verify, log):
    first(log, "move")["moved"] += 1
    assert "does not fit its hash" in verify(log)[1]
    first(log, "roll")["names"]["attacker"] = "Eve"
    assert verify(log) == (1, "Roll 1 does not fit its hash: the log was changed.")


def test_what_a_player_noted_catches_a_log_cut_short_or_made_anew(verify, log):
    noted = ["--seal", log["seal"][:12].upper(), "--hash", log["last_hash"]]
    assert verify(log, *noted)[0] == 0
    assert "seal you noted" in verify(log, "--seal", "0" * 64)[1]
    log["entries"].pop()
    assert "cut short" in verify(log)[1]
    assert verify(rechain(log))[0] == 0
    assert "hash you noted" in verify(log, *noted)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_saved_again_by_an_editor_passes(verify, log, encoding):
    text = json.dumps(log, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert verify(text.encode(encoding))[0] == 0


def test_bad_input_is_one_line_and_status_2(verify, log, tmp_path):
    assert verify(b"Roll,Dice\n1,6")[0] == 2
    assert verify(log, "--seal", "xyz")[0] == 2
    assert verify(log | {"version": 3}) == (
        2,
        "This log has format version 3, and this Riskweb reads 1–2.",
    )
    with pytest.raises(CommandError, match=r"absent\.json: No such file") as failure:
        call_command("verify", tmp_path / "absent.json")
    assert failure.value.returncode == 2
