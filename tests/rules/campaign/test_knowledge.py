from dataclasses import replace

from battles.rules.campaign.battle import Battle
from battles.rules.campaign.events import CellLost
from battles.rules.campaign.knowledge import told_to
from battles.rules.campaign.state import Sighted, Sighting
from battles.rules.campaign.units import Kind
from tests.rules.campaign.days import case, dusk_of, names, next_view

COINS = "treasury = { r = 9, b = 9, g = 9 }\n"


def borders(known):
    return " ".join(known.owners.get(cell, ".") for cell in known.board)


def raid(more=""):
    return case("....", "r r b g", more=COINS + more, blue="b army C1 1/1/1/1 B1")


def test_the_loser_of_a_cell_learns_who_took_it_but_not_with_what():
    known = next_view(raid())
    cell = known.board.read("B1")

    assert known.sightings == {cell: Sighting(1, "b", None)}
    assert told_to("r", dusk_of(raid()).events) == [CellLost("r", cell, to="b")]


def test_others_keep_the_starting_borders_unless_borders_are_public():
    assert borders(next_view(raid(), "g")) == "r r b g"
    assert borders(next_view(raid("rules.public_borders = true"), "g")) == "r b b g"


def test_passing_through_shows_nothing():
    known = next_view(case("....", more=COINS, red="r army A1 1/1/2/1 B1 C1 D1"))
    assert names(known, known.sightings) == "D1"


def skirmish():
    return case("..", more=COINS, red="r army A1 1/9/1/1 B1", blue="b machine B1 1/9/1/1")


def test_a_sighting_keeps_its_day_after_the_enemy_has_gone():
    dusk = dusk_of(skirmish())
    gone = replace(dusk.state, units={"red": dusk.state.units["red"]})
    known = next_view(replace(skirmish(), state=gone, orders=dusk.standing))

    assert known.day == 3
    assert known.sightings[known.board.read("B1")] == (1, None, (Sighted("b", Kind.MACHINE),))


def test_both_sides_get_the_whole_arithmetic_without_the_others_names():
    events = dusk_of(skirmish()).events
    ours, theirs = (
        next(event for event in told_to(faction, events) if isinstance(event, Battle))
        for faction in "rb"
    )

    assert [blow.force for blow in ours.blows] == [blow.force for blow in theirs.blows] == [2] * 4
    assert "'red'" in repr(ours)
    assert "'blue'" not in repr(ours)
    assert "'red'" not in repr(theirs)
    assert told_to("g", events) == []
