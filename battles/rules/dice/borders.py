"""The borders of the classic board, by the territories' English names."""

from collections import defaultdict

BORDERS = {  # each is listed once, and runs both ways
    "Alaska": ["Northwest Territory", "Alberta", "Kamchatka"],
    "Northwest Territory": ["Alberta", "Ontario", "Greenland"],
    "Greenland": ["Ontario", "Quebec", "Iceland"],
    "Alberta": ["Ontario", "Western United States"],
    "Ontario": ["Quebec", "Western United States", "Eastern United States"],
    "Quebec": ["Eastern United States"],
    "Western United States": ["Eastern United States", "Central America"],
    "Eastern United States": ["Central America"],
    "Central America": ["Venezuela"],
    "Venezuela": ["Peru", "Brazil"],
    "Peru": ["Brazil", "Argentina"],
    "Brazil": ["Argentina", "North Africa"],
    "Iceland": ["Scandinavia", "Great Britain"],
    "Scandinavia": ["Great Britain", "Northern Europe", "Ukraine"],
    "Great Britain": ["Northern Europe", "Western Europe"],
    "Northern Europe": ["Western Europe", "Southern Europe", "Ukraine"],
    "Western Europe": ["Southern Europe", "North Africa"],
    "Southern Europe": ["Ukraine", "North Africa", "Egypt", "Middle East"],
    "Ukraine": ["Ural", "Afghanistan", "Middle East"],
    "North Africa": ["Egypt", "East Africa", "Congo"],
    "Egypt": ["East Africa", "Middle East"],
    "East Africa": ["Congo", "South Africa", "Madagascar", "Middle East"],
    "Congo": ["South Africa"],
    "South Africa": ["Madagascar"],
    "Ural": ["Siberia", "Afghanistan", "China"],
    "Siberia": ["Yakutsk", "Irkutsk", "Mongolia", "China"],
    "Yakutsk": ["Kamchatka", "Irkutsk"],
    "Kamchatka": ["Irkutsk", "Mongolia", "Japan"],
    "Irkutsk": ["Mongolia"],
    "Mongolia": ["Japan", "China"],
    "Afghanistan": ["China", "Middle East", "India"],
    "China": ["India", "Siam"],
    "Middle East": ["India"],
    "India": ["Siam"],
    "Siam": ["Indonesia"],
    "Indonesia": ["New Guinea", "Western Australia"],
    "New Guinea": ["Western Australia", "Eastern Australia"],
    "Western Australia": ["Eastern Australia"],
}


def _both_ways() -> dict[str, set[str]]:
    neighbours = defaultdict(set)
    for territory, others in BORDERS.items():
        for other in others:
            neighbours[territory].add(other)
            neighbours[other].add(territory)
    return dict(neighbours)


NEIGHBOURS = _both_ways()
