"""Hidden, wild and late factions (§13), and who wins (§10)."""

from dataclasses import replace

import pytest

from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.events import FactionMet
from battles.rules.campaign.factions import add_faction
from battles.rules.campaign.foresight import rations_of
from battles.rules.campaign.gifts import give
from battles.rules.campaign.handover import hand_over_cells
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.knowledge import told_to
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.campaign.score import is_out, is_over, standings, winners
from battles.rules.campaign.scouting import scout
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.treaties import set_stance
from tests.rules.campaign.days import case, cells, dusk_of, next_view, view

HIDDEN = 'hidden = ["g"]\ntreasury = { r = 9, b = 9, g = 9 }\n'


def who_knows(day, look=view):
    return "".join(faction for faction in "rb" if "g" in look(day, faction).factions)


def test_naming_a_hidden_faction_is_like_naming_one_that_never_was():
    known = view(case(".", more=HIDDEN))
    for faction in "gz":
        with pytest.raises(Illegal) as caught:
            known.check_other(faction)
        assert caught.value.args == ("NO_SUCH_FACTION", {})


def test_a_look_gives_a_hidden_faction_away_to_allies_too():
    more = HIDDEN + 'treaties = [["r", "b", "alliance"]]'
    day = case("..", more=more, red="r army A1 1/1/1/1", ghost="g army B1 1/1/1/1")
    seen = scout(day.state, day.state.units["red"], day.state.board.read("B1"), day.rules)

    assert (who_knows(day), who_knows(replace(day, state=seen))) == ("", "rb")


def test_a_gift_an_offer_or_a_handed_cell_gives_it_away_to_one_faction_for_good():
    day = case(".", "r", more=HIDDEN)
    offered, orders = set_stance(day.state, day.orders, "g", "r", Treaty.PEACE)
    withdrawn, _ = set_stance(offered, orders, "g", "r", Treaty.WAR)
    handed = hand_over_cells(day.state, cells(day.state, "A1"), "g")

    for state in give(day.state, "g", "r", 1), withdrawn, handed:
        assert who_knows(replace(day, state=state), next_view) == "r"


def test_an_attacker_is_known_though_it_falls_before_it_is_seen():
    day = case("..", more=HIDDEN, red="r army A1 9/9/1/9", ghost="g army B1 1/1/1/1 A1")

    assert who_knows(day, next_view) == "r"
    assert FactionMet("r", "g") in told_to("r", dusk_of(day).events)


@pytest.mark.parametrize(("public", "knowing"), [("false", "r"), ("true", "rb")])
def test_a_capture_gives_it_away_to_those_who_learn_of_the_border(public, knowing):
    more = f"{HIDDEN}rules.public_borders = {public}"
    day = case(".", "r", more=more, ghost="g army A1 1/1/1/1")
    assert (who_knows(day), who_knows(day, next_view)) == ("", knowing)


def test_a_late_faction_comes_last_and_is_out_until_it_has_something():
    day = case("..", "r .", blue="b army B1 1/1/1/1")
    state = add_faction(day.state, "k", coins=3)
    state = dusk_of(replace(day, state=state)).state

    assert [faction for faction in state.factions if is_out(state, faction)] == ["g", "k"]
    assert state.treasury["k"] == 3
    with pytest.raises(Illegal, match=Problem.TOO_MANY_FACTIONS.name):
        add_faction(replace(state, factions=("r",) * MAX_FACTIONS), "z")


def test_the_wild_foresee_no_hunger():
    known = view(case(".", more='wild = ["r"]', kraken="r army A1 1/1/1/1"))
    assert (rations_of(known).cost, rations_of(known).hungry) == (0, [])


def test_equal_scores_share_the_win_and_the_wild_cannot_have_it():
    state = add_faction(case(".....", "r r r b g", more='wild = ["r"]').state, "k")

    assert standings(state) == [("b", 1, 1), ("g", 1, 1), ("k", 0, 3), ("r", 3, None)]
    assert winners(state) == ["b", "g"]


def test_the_campaign_is_over_once_its_last_day_is_resolved():
    day, rules = case(".", more="day = 4"), HouseRules(last_day=4)
    assert [is_over(state, rules) for state in (day.state, dusk_of(day).state)] == [False, True]
