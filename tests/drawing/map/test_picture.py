import gzip
import re

from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from battles.drawing.map.looks import LOOKS, monograms
from battles.drawing.map.outlines import SIDE, outline
from battles.drawing.map.picture import Flag, draw_map
from battles.rules.campaign.board import Cell
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.campaign.orders import Move, Retreat
from battles.rules.campaign.state import Sighted, Sighting
from battles.rules.campaign.units import Kind, Stats, Unit
from tests.drawing.map.worlds import crowded, tiny

FLAGS = {"red": Flag("Red", 0), "blue": Flag("Blue", 1)}


def army(name="Guard"):
    return Unit("1", name, "red", Kind.ARMY, Cell(0, 0), Stats(1, 1, 1, 1))


def drawn(world, flags=FLAGS, **options):
    return BeautifulSoup(draw_map(world, flags, **options), "html.parser")


def test_a_retreat_is_drawn_only_as_far_as_it_goes():
    def arrow(steps):
        move = Move(tuple(Cell(n + 1, 0) for n in range(steps)), Retreat.WITHOUT_WOUNDED)
        return drawn(tiny(army()), moves={"1": move}).select_one(".map-drawing .map-retreat")["d"]

    assert arrow(5) == arrow(2) != arrow(1)


def cells_inside(path):
    """By the even-odd rule: each upright edge flips the cells to its right."""
    inside = set()
    for loop in path.split("M")[1:]:
        x, y = (int(each) // SIDE for each in re.match(r"(\d+) (\d+)", loop).groups())
        for way, length in re.findall(r"([hv])(-?\d+)", loop):
            end = (x if way == "h" else y) + int(length) // SIDE
            if way == "v":
                inside ^= {(c, r) for c in range(x, 9) for r in range(min(y, end), max(y, end))}
            x, y = (end, y) if way == "h" else (x, end)
    return inside


@given(st.sets(st.builds(Cell, st.integers(0, 4), st.integers(0, 4))))
def test_an_outline_holds_its_cells_and_no_others(cells):
    assert cells_inside(outline(cells)) == cells


def test_every_look_differs_in_colour_and_without_it():
    assert len({look.colour for look in LOOKS}) == MAX_FACTIONS
    assert len({(look.pattern, look.turn) for look in LOOKS}) == MAX_FACTIONS


@given(st.lists(st.text("ab 1<", max_size=4), max_size=MAX_FACTIONS))
def test_no_two_factions_share_a_monogram(names):
    letters = monograms({str(key): name for key, name in enumerate(names)})
    assert len(set(letters.values()) - {""}) == len(names)


def test_a_monogram_comes_from_the_name():
    names = {"a": "северяне", "b": "Salt Guild", "c": "Salt Kings"}
    assert monograms(names) == {"a": "С", "b": "S", "c": "Sk"}


def test_the_rulers_use_the_campaigns_alphabet():
    assert drawn(tiny(alphabet="cyrillic")).select_one(".map-columns").text == "АБВГДЕ"


def test_a_large_map_opens_where_something_happens():
    def centre(**marks):
        return drawn(tiny(army()), **marks).select_one("game-map")["data-centre"]

    assert centre() == "0 0"
    assert centre(battles=[Cell(3, 0)]) == "3 0"
    assert centre(battles=[Cell(3, 0)], chosen=Cell(2, 0)) == "2 0"


def test_names_stay_text():
    name = '"><b>x</b>'
    page = drawn(tiny(army(name)), {"red": Flag(name, 0)})
    assert not page.select("b")
    assert page.select_one("[data-owner]")["data-owner"] == name
    assert name in page.select_one(".map-units title").text


def test_a_route_is_solid_only_as_far_as_today_takes_it():
    route = tuple(Cell(column, 0) for column in range(1, 5))
    routes = drawn(tiny(army()), moves={"1": Move(route)}).select_one("g.map-routes")
    assert routes.select_one(".map-later")["d"] == "M10 10l20 0 20 0 20 0 20 0"
    assert routes.select("path")[-1]["d"] == "M10 10l20 0 20 0"


def test_sightings_show_their_age():
    sightings = {
        Cell(2, 0): Sighting(3, None, (Sighted("blue", Kind.FORT),)),
        Cell(3, 0): Sighting(5, None, ()),
        Cell(4, 0): Sighting(4, "blue", None),
    }
    page = drawn(tiny(), sightings=sightings)
    seen = {path["data-seen"]: cells_inside(path["d"]) for path in page.select("[data-seen]")}
    assert seen == {"seen today": {(3, 0)}, "seen 2 days ago": {(2, 0)}}
    assert page.select_one("[data-faction=Blue] .map-old").text == "fort"


def test_two_maps_on_a_page_share_no_id():
    world, flags, moves = crowded(side=8, units=20)
    maps = [drawn(world, flags, moves=moves, name=name) for name in ("one", "two")]
    ids = [element["id"] for each in maps for element in each.select("[id]")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', str(maps))) <= set(ids)


def test_the_largest_map_leaves_room_for_a_page_within_40_kb():
    world, flags, moves = crowded()
    assert len(gzip.compress(draw_map(world, flags, moves=moves).encode(), 6)) < 25_000
