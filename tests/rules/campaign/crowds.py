"""Random days, crowded so that units queue, race, collide and starve. The seed decides all."""

import json
from random import Random

from battles.formats.cases import read_case
from tests.rules.campaign.plain_day import TABLE, grid, touch


def crowded_day(seed):
    """A case file, as parsed TOML."""
    random = Random(seed)
    width, height = random.randint(1, 7), random.randint(2, 6)
    factions = list("rbgy"[: random.choice([1, 2, 2, 3, 3, 4])])

    def marks(choices):
        return "\n".join(" ".join(random.choices(choices, k=width)) for _ in range(height))

    case = {
        "day": random.randint(1, 9),
        "weather": random.choice([0, 0, 1, 2, 3]),
        "factions": factions,
        "terrain": marks(random.choice([".", "..T", "...TT~", ".T~~"])),
        "owners": marks([*factions, "."]),
        "treasury": {faction: random.choice([0, 1, 3, 8, 15, 40]) for faction in factions},
        "withhold_upkeep": [faction for faction in factions if random.random() < 0.15],
    }
    terrain = grid(case["terrain"])
    case["units"] = units(random, terrain, factions)
    if random.random() < 0.4:
        case |= purchases(random, terrain, factions, list(case["units"]))
    if random.random() < 0.3:
        case["rules"] = house_rules(random)
    return case


def units(random, terrain, factions):
    crowding, strongest = random.choice([0.4, 0.7, 0.9]), random.choice([1, 3, 6])
    cards = []
    for cell, mark in terrain.items():
        faction = random.choices(factions, [3, 2, 1, 1][: len(factions)])[0]
        kinds = []
        if random.random() < crowding:
            kinds.append("ship" if mark == "~" else random.choice(["army", "machine"]))
        if mark != "~" and random.random() < 0.2:
            kinds.append("fort")
        for kind in kinds:
            least = int(kind != "fort")
            spans = [(least, strongest), (0, 3 * strongest), (least, 4), (least, 3)]
            card = {"faction": faction, "kind": kind, "cell": cell}
            card["stats"] = [random.randint(*span) for span in spans]
            cards.append(card | circumstances(random, terrain, card))
    random.shuffle(cards)
    return {f"u{number}": card for number, card in enumerate(cards)}


def circumstances(random, terrain, card):
    more = {
        key: random.randint(0, most)
        for key, most in [("wounded", 7), ("casualties", 5), ("penalty", 3)]
        if random.random() < 0.25
    }
    if card["kind"] != "fort" and (steps := route(random, terrain, card)):
        more["route"] = steps
        if random.random() < 0.2:
            more["retreat"] = random.choice(["with-wounded", "without-wounded"])
    return more


def route(random, terrain, card):
    cells, ship = [card["cell"]], card["kind"] == "ship"
    for _ in range(random.randint(0, 7)):
        coast_too = ship and random.random() < 0.3
        beside = [cell for cell in terrain if touch(cell, cells[-1])]
        beside = [cell for cell in beside if coast_too or (terrain[cell] == "~") == ship]
        if not beside or (terrain[cells[-1]] == "~") != ship:
            break
        cells.append(random.choice(beside))
    return cells[1:]


def purchases(random, terrain, factions, names):
    def improvement(name):
        means = random.choice(["coins", "coins", "agitation", "diplomacy"])
        word = (
            {} if means == "coins" else random.choice([{}, {"approved": True}, {"approved": False}])
        )
        stat = random.choice(["attack", "defence", "speed", "recon"])
        return {"unit": name, "stat": stat, "points": random.randint(1, 3), "means": means, **word}

    def raising(number, cell):
        kind = "ship" if terrain[cell] == "~" else random.choice(["army", "fort"])
        return {
            "name": f"new{number}",
            "faction": random.choice(factions),
            "kind": kind,
            "cell": cell,
        }

    return {
        "improve": [improvement(name) for name in random.choices(names, k=min(len(names), 5))],
        "raise": [raising(*each) for each in enumerate(random.choices(list(terrain), k=8))],
    }


def house_rules(random):
    return {
        "modifiers": {row: [random.randint(-2, 2) for _ in range(4)] for row in TABLE},
        "cells_per_free_unit": random.randint(1, 6),
        "recovery_percent": random.choice([0, 33, 100]),
        **{rule: random.randint(0, 3) for rule in ["upkeep", "hunger", "income"]},
        **{rule: random.randint(0, 5) for rule in ["unit_price", "point_price"]},
    }


def toml(case):
    return "\n".join(f"{json.dumps(key)} = {inline(value)}" for key, value in case.items()).encode()


def inline(value):
    if isinstance(value, dict):
        pairs = (f"{json.dumps(key)} = {inline(each)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    return json.dumps(value, ensure_ascii=False)


def crowded_case(seed):
    return read_case(toml(crowded_day(seed)))
