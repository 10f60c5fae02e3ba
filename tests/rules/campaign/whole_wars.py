"""Crowded days that also use §9–§13: treaties, mountains, places, boons and forces of the plot."""

from itertools import combinations, permutations, takewhile
from random import Random

from battles.formats.cases import read_case
from tests.rules.campaign.crowds import crowded_day, toml
from tests.rules.campaign.plain_day import TREATIES, grid


def whole_war_day(seed):
    """A case file, as parsed TOML."""
    random, case = Random(f"whole war {seed}"), crowded_day(seed)
    factions = case["factions"]

    def some(things, share):
        return [thing for thing in things if random.random() < share]

    pairs, towards = some(combinations(factions, 2), 0.6), some(permutations(factions, 2), 0.5)
    case["treaties"] = [[*random.sample(pair, 2), random.choice(TREATIES)] for pair in pairs]
    case["stances"] = [[*pair, random.choice(TREATIES)] for pair in towards]
    case["wild"], case["hidden"] = some(factions, 0.15), some(factions, 0.25)
    switches = some(["treachery", "public_borders"], 0.3)
    case["rules"] = case.get("rules", {}) | dict.fromkeys(switches, True)
    cells = list(grid(case["terrain"]))
    case["places"] = {
        f"Town {number}": {"cell": at, "income": random.randint(0, 3), "points": number}
        for number, at in enumerate(some(cells, 0.2))
    }
    for card in some(case["units"].values(), 0.3):
        card["boons"] = [boon(random, case["day"], f"{card['faction']} charm {n}") for n in (1, 2)]
    for card in some(case["units"].values(), 0.1):
        card["disband"] = True
    held = {card["cell"] for card in case["units"].values()}
    raise_mountains(case, set(some(cells, 0.2)) - held)
    return case


def boon(random, day, name):
    stats = [random.randint(-3, 3) for _ in range(4)]
    return {"name": name, "stats": stats, "until": day + random.randint(-1, 2)}


def raise_mountains(case, cells):
    for key, mark in ("terrain", "^"), ("owners", "."):
        rows = {}
        for cell, old in grid(case[key]).items():
            rows.setdefault(cell[1:], []).append(mark if cell in cells else old)
        case[key] = "\n".join(map(" ".join, rows.values()))
    for card in case["units"].values():
        card["route"] = list(takewhile(lambda cell: cell not in cells, card.get("route", [])))
        if not card["route"]:
            card.pop("retreat", None)
    case["raise"] = [order for order in case.get("raise", []) if order["cell"] not in cells]


def whole_war_case(seed):
    return read_case(toml(whole_war_day(seed)))
