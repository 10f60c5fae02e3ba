import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from battles.rules.campaign.board import Terrain
from battles.rules.mapmaking.chart import Landscape, make_chart

WATER, MOUNTAINS = Terrain.WATER, Terrain.MOUNTAINS


def chart(width, height, count, landscape, seed, **options):
    factions = [f"f{number}" for number in range(count)]
    return make_chart(width, height, factions, landscape, random.Random(seed).random, **options)


def steps_from(board, start, passable):
    steps, edge = {start: 0}, [start]
    for cell in edge:
        for beside in board.neighbours(cell):
            if beside not in steps and passable(beside):
                steps[beside] = steps[cell] + 1
                edge.append(beside)
    return steps


def assert_fair(made, landscape):
    board, owners, capitals = made
    water = {cell for cell in board if board.terrain(cell) is WATER}
    dry = {cell for cell in board if board.terrain(cell) not in (WATER, MOUNTAINS)}
    sea = steps_from(board, next(iter(board)), water.__contains__)
    terrains, marches = set(), set()
    for faction, capital in capitals.items():
        home = {cell for cell, owner in owners.items() if owner == faction}
        terrains.add(frozenset(Counter(map(board.terrain, home)).items()))
        assert len(home) >= 5
        assert home <= dry
        assert steps_from(board, capital, home.__contains__).keys() == home

        steps = steps_from(board, capital, dry.__contains__)
        assert steps.keys() == dry
        marches.add(min((steps[at] for at in capitals.values() if at != capital), default=0))

        shore = {beside for cell in home for beside in board.neighbours(cell)} & water
        assert shore & sea.keys() if landscape is Landscape.ISLAND else not shore
    assert len(terrains) == len(marches) == 1


wishes = st.tuples(
    st.integers(1, 24),
    st.integers(1, 24),
    st.integers(1, 8),
    st.sampled_from(Landscape),
    st.integers(0, 10**6),
)


@settings(max_examples=120)
@given(wishes)
def test_every_map_is_fair_and_joined(wish):
    made = chart(*wish)
    assume(made)
    assert (made.board.width, made.board.height, len(made.capitals)) == wish[:3]
    assert_fair(made, wish[3])


@settings(max_examples=60)
@given(wishes)
def test_mountains_leave_the_map_fair_and_joined_and_change_nothing_else(wish):
    made, flat = chart(*wish, mountains=True), chart(*wish)
    assume(made)
    assert_fair(made, wish[3])
    assert made.owners == flat.owners
    assert all(made.board.terrain(at) in (flat.board.terrain(at), MOUNTAINS) for at in made.board)


@pytest.mark.parametrize("landscape", Landscape)
@pytest.mark.parametrize("wish", [(50, 50, 26), (50, 50, 2), (50, 8, 9), (14, 14, 8)])
def test_so_are_the_largest_and_the_most_crowded(wish, landscape):
    assert_fair(chart(*wish, landscape, 1), landscape)


@settings(max_examples=40)
@given(wishes)
def test_the_seed_decides_the_map_but_not_whether_there_is_room(wish):
    assert chart(*wish) == chart(*wish)
    assert (chart(*wish) is None) == (chart(*wish[:4], 0) is None)


def test_seeds_give_different_maps_with_every_terrain():
    boards = {chart(14, 14, 3, Landscape.ISLAND, seed, mountains=True).board for seed in range(10)}
    assert len(boards) == 10
    assert all(set(map(board.terrain, board)) == set(Terrain) for board in boards)


def test_a_map_can_be_too_small():
    assert chart(6, 6, 5, Landscape.MAINLAND, 1) is None
