"""Live campaigns for tests, made from the text of a case file."""

import random
from textwrap import dedent

from battles.formats.cases import read_case
from battles.models import Campaign, Faction
from battles.rules.campaign.alphabet import Alphabet
from battles.services.campaign import days
from battles.services.campaign.founding import found
from battles.services.campaign.orders import Seat
from battles.services.campaign.queries.briefing import brief
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld

FRONTIER = '''
factions = ["r", "b"]
treasury = { r = 20, b = 20 }
terrain = """
. . . . . .
. . T . . .
. . . . . .
~ ~ ~ ~ ~ ~
"""
owners = """
r r r b b b
r r r b b b
r r r b b b
r . . . . b
"""

[units]
red = { faction = "r", kind = "army", cell = "B1", stats = [5, 20, 1, 2] }
boat = { faction = "r", kind = "ship", cell = "A4", stats = [2, 4, 2, 1] }
blue = { faction = "b", kind = "army", cell = "D1", stats = [2, 20, 1, 1] }
keep = { faction = "b", kind = "fort", cell = "F3", stats = [0, 5, 0, 0] }
'''


def live(text=FRONTIER, **options):
    case = read_case(dedent(text).encode())
    options = {"name": "Test", **options}
    return found(state=case.state, orders=case.orders, rules=case.rules, **options)


def fresh(campaign):
    return Campaign.objects.get(pk=campaign.pk)


def faction(campaign, mark):
    return Faction.objects.select_related("campaign").get(campaign=campaign, mark=mark)


def seat(campaign, mark, gm=""):
    """As a page opened just now would hold it."""
    return Seat(faction(campaign, mark), fresh(campaign).revision, gm)


def briefing(campaign, mark):
    return brief(faction(campaign, mark))


def state(campaign):
    return StoredWorld(fresh(campaign)).state


def orders_of(campaign):
    return load_orders(StoredWorld(fresh(campaign)))


def cell(campaign, name):
    return state(campaign).board.read(name)


def resolve(campaign):
    return days.resolve_day(campaign=campaign, revision=fresh(campaign).revision)


def roll_back(campaign):
    return days.roll_back(campaign=campaign, revision=fresh(campaign).revision)


def large_case(*, units=500, side=50, factions=12, seed=1):
    """The text of a case in which every unit marches, among ragged borders and mixed terrain."""
    chance = random.Random(seed)
    marks = [f"f{number}" for number in range(factions)]
    cells = [(x, y) for y in range(side) for x in range(side)]
    capitals = dict(zip(chance.sample(cells, factions), marks, strict=True))
    terrain = {at: chance.choices(".T~", [6, 3, 1])[0] for at in cells}
    owners = {
        (x, y): capitals[
            min(capitals, key=lambda c: abs(c[0] - x) + abs(c[1] - y) + chance.random())
        ]
        for x, y in cells
    }
    dry = [at for at in cells if terrain[at] != "~"]

    def drawn(grid):
        return "\n".join(" ".join(grid[x, y] for x in range(side)) for y in range(side))

    def name(at):
        return f"{Alphabet.LATIN.label(at[0])}{at[1] + 1}"

    def walk(at):
        for _ in range(8):
            around = [(at[0] + x, at[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
            if steps := [step for step in around if terrain.get(step, "~") != "~"]:
                yield name(at := chance.choice(steps))

    lines = [
        f"factions = {marks}",
        f"treasury = {{ {', '.join(f'{mark} = 500' for mark in marks)} }}",
        f'terrain = """\n{drawn(terrain)}\n"""',
        f'owners = """\n{drawn(owners)}\n"""',
        "[units]",
    ]
    for number, at in enumerate(chance.sample(dry, units)):
        stats = [chance.randint(1, most) for most in (6, 20, 4, 4)]
        lines.append(
            f'u{number} = {{ faction = "{marks[number % factions]}", kind = "army", '
            f'cell = "{name(at)}", stats = {stats}, route = {list(walk(at))} }}'
        )
    return "\n".join(lines)
