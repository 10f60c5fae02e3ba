from collections import Counter

import pytest

from battles.rules.dice.log import edition_of
from battles.rules.dice.roll import CLASSIC, Hand, Options
from battles.rules.dice.sealed import SealedDice

DICE = SealedDice("secret", "phrases")


@pytest.mark.parametrize(
    ("hand", "faces", "ranked"),
    [
        (Hand(bonus=2), [5, 3], [6, 3]),
        (Hand(bonus=2, uncapped=True), [5, 3], [7, 3]),
        (Hand(bonus=-2), [5, 4], [4, 3]),
        (Hand(bonus=-1, bonus_all=1), [6, 1], [6, 2]),  # both are added before the cap
        (Hand(bonus=-2, bonus_all=-1), [2, 1], [1, 1]),
        (Hand(bonus=-2, bonus_all=-1, uncapped=True), [2, 1], [0, -1]),
        (Hand(d8=1, bonus_all=1), [8, 6], [8, 7]),  # the whole side is capped at 8
    ],
)
def test_what_dice_count_for(hand, faces, ranked):
    assert hand.ranked(faces) == ranked


def test_eight_sided_dice_leave_all_other_dice_as_they_were():
    for n in range(1, 50):
        attack, defence = DICE.throw(n, 3, 2)
        mixed = DICE.throw(n, 3, 2, Options(attack_d8=1))
        assert (mixed[0][1:], mixed[1]) == (attack[1:], defence)
        assert DICE.throw(n, 1, 1, Options(attack_d8=3, defence_d8=2))[0] == mixed[0][:1]


def test_eight_sided_dice_show_every_face_evenly_and_each_side_has_its_own():
    throws = [DICE.throw(n, 3, 3, Options(attack_d8=3, defence_d8=3)) for n in range(2000)]
    faces = Counter(face for attack, defence in throws for face in attack + defence)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6, 7, 8]
    assert sum((count - 1500) ** 2 / 1500 for count in faces.values()) < 24.3  # χ² at 99.9%
    assert sum(attack == defence for attack, defence in throws) < 20


def test_an_entry_states_a_new_option_only_when_it_is_used():
    classic = {"defence_dice": 2, "defence_bonus": 0, "attack_bonus": 0, "ties_to_attacker": False}
    assert edition_of(CLASSIC) == classic
    assert edition_of(Options(attack_d8=1)) == classic | {"attack_d8": 1}
