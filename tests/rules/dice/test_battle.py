from collections import Counter
from itertools import islice, product

from hypothesis import given
from hypothesis import strategies as st

from battles.rules.dice.battle import Battle, blitz, conquest
from battles.rules.dice.odds import battle_odds
from battles.rules.dice.roll import FACES, Options
from battles.rules.dice.sealed import SealedDice

BONUS = st.integers(-1, 1)
OPTIONS = st.builds(Options, st.integers(2, 3), BONUS, BONUS, st.booleans())
ARMIES, DICE = st.integers(1, 40), st.integers(1, 3)


@given(st.builds(Battle, ARMIES, ARMIES, DICE, DICE, st.integers(1, 9), OPTIONS), st.text())
def test_a_blitz_keeps_its_armies_and_any_conquest_can_be_moved_into(battle, secret):
    end = battle
    for roll, after in blitz(battle, SealedDice(secret), 1):
        lost = end.attackers + end.defenders - after.attackers - after.defenders
        assert lost == min(len(roll["attack"]), len(roll["defence"])) > 0
        assert after.attackers >= battle.keep
        if after.defenders == 0:
            moves = conquest(after.attackers, len(roll["attack"]), battle.keep)
            assert 1 <= moves.least <= moves.usual <= moves.most
            assert after.attackers - moves.usual == battle.keep
        end = after
    assert end.defenders == 0 or end.attackers <= battle.keep


def test_blitzes_are_won_as_often_as_the_exact_odds_say():
    options, trials = Options(defence_dice=3, attack_bonus=1), 3000
    battle = Battle(9, 5, keep=2, options=options)
    ends = (list(blitz(battle, SealedDice(str(n)), 1))[-1][1] for n in range(trials))
    share = sum(end.defenders == 0 for end in ends) / trials
    assert abs(share - battle_odds(9, 5, options=options, keep=2).win) < 0.03  # 3 deviations


def test_an_attack_die_and_a_defence_die_are_even_and_independent():
    rolls = 18_000
    throws = (SealedDice("secret").throw(n, 1, 1) for n in range(rolls))
    seen = Counter((attack[0], defence[0]) for attack, defence in throws)
    chi_squared = sum(
        (seen[pair] - rolls / 36) ** 2 / (rolls / 36) for pair in product(FACES, FACES)
    )
    assert chi_squared < 66.6  # 35 degrees of freedom, one chance in a thousand


def test_the_low_faces_are_not_favoured():
    """Taking every byte modulo 6 would give 1–4 a share of 172/256, six deviations too many."""
    dice = 300_000
    low = sum(face <= 4 for face in islice(SealedDice("secret").faces(1), dice))
    assert abs(low / dice - 4 / 6) < 0.0026
