"""A place's name is written where it can be read."""

from dataclasses import replace

from bs4 import BeautifulSoup

from battles.drawing.map.outlines import SIDE
from battles.drawing.map.picture import draw_map
from battles.drawing.map.places import LETTER_WIDTH
from battles.drawing.map.replay import draw_replay
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Sighted, Sighting, World
from battles.rules.campaign.units import Kind
from tests.drawing.map.test_picture import FLAGS, army

BOARD = Board(((Terrain.LAND,) * 20,) * 20)
TOWN, ABOVE, BELOW = Cell(5, 5), Cell(5, 4), Cell(5, 6)


def world(places, *cells):
    units = {str(cell): replace(army(), id=str(cell), cell=cell) for cell in cells}
    return World(
        day=1, board=BOARD, factions=("red", "blue"), owners={}, units=units, places=places
    )


def names(drawing):
    texts = BeautifulSoup(drawing, "html.parser").select(".map-place-names text")
    return {text.text: (int(text["x"]), int(text["y"])) for text in texts}


def row_of_name(*units, **options):
    drawing = draw_map(world({TOWN: Place("Millford")}, *units), FLAGS, **options)
    return (names(drawing)["Millford"][1] - 2) // SIDE


def test_a_name_gives_way_to_units_and_to_sightings():
    seen = {ABOVE: Sighting(1, None, (Sighted("blue", Kind.ARMY),))}
    assert row_of_name() == row_of_name(TOWN) == ABOVE.row
    assert row_of_name(ABOVE) == row_of_name(sightings=seen) == BELOW.row
    assert row_of_name(ABOVE, BELOW) == TOWN.row


def test_a_replay_has_no_name_cut_by_its_frame():
    places = {Cell(7, 2): Place("Drowned Tower"), Cell(8, 4): Place("Just Outside")}
    dawn = world(places)
    written = names(draw_replay(dawn, replace(dawn, owners={Cell(0, 2): "red"}), [], FLAGS))
    assert list(written) == ["Drowned Tower"]
    assert written["Drowned Tower"][0] + 13 * LETTER_WIDTH / 2 <= 8 * SIDE
