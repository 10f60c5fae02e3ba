"""A campaign that uses every rule from §9 on."""

from textwrap import dedent

from battles.formats.cases import read_case
from tests.campaigns import live

WHOLE_WAR = '''
factions = ["r", "b", "g", "k"]
treasury = { r = 20, b = 20, g = 5 }
treaties = [["r", "g", "alliance"], ["b", "g", "peace"]]
stances = [["r", "b", "peace"], ["g", "b", "war"]]
wild = ["k"]
hidden = ["k"]
terrain = """
. . . . . .
. . T . . .
. . . ^ . .
~ ~ ~ ~ ~ ~
"""
owners = """
r r r b b b
r r r b b b
g g g . b b
. . . . . .
"""

[rules]
last_day = 9
gifts = false

[places]
Millford = { cell = "C1", income = 2, points = 3 }

[units]
red = { faction = "r", kind = "army", cell = "B1", stats = [5, 20, 1, 2], boons = [{ name = "Blessed", stats = [1, 0, 0, 0], until = 1 }] }
boat = { faction = "r", kind = "ship", cell = "A4", stats = [2, 30, 2, 1], route = ["B4"] }
blue = { faction = "b", kind = "army", cell = "D1", stats = [2, 20, 1, 1] }
keep = { faction = "b", kind = "fort", cell = "F3", stats = [0, 5, 0, 0], disband = true }
green = { faction = "g", kind = "army", cell = "A3", stats = [2, 20, 1, 1] }
kraken = { faction = "k", kind = "ship", cell = "B4", stats = [3, 30, 1, 1] }
'''  # noqa: E501
CASE = read_case(dedent(WHOLE_WAR).encode())


def whole_war():
    """On day 1 red meets the kraken, green breaks its peace, a boon ends and a fort leaves."""
    return live(WHOLE_WAR)
