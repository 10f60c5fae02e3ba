"""A second resolver, as literal and as slow as can be: the rules' sentences, one after another.

It imports nothing of the engine's. It takes a parsed case file (Latin letters, clean spelling) and
gives the result that `riskweb adjudicate --json` should print.
"""

from itertools import combinations, permutations
from string import ascii_uppercase

ATTACK, DEFENCE, SPEED, RECON = range(4)
TERRAIN = {"~": "water", "T": "forest", ".": "land"}
TREATIES = ["war", "peace", "alliance"]
WAR, PEACE, ALLIANCE = range(3)
TABLE = {
    "water": [1, -1, 0, 1],
    "forest": [0, 1, -1, 1],
    "land": [1, 0, 1, -1],
    "own": [1, 1, 0, 1],
    "enemy": [0, -1, 0, -1],
    "nobody": [0, 0, 0, 0],
    "wounded": [0, 0, -1, 0],
}
HOUSE = {
    "cells_per_free_unit": 5,
    "upkeep": 1,
    "hunger": 1,
    "income": 0,
    "unit_price": 10,
    "point_price": 2,
    "recovery_percent": 50,
}


def grid(text):
    return {
        f"{ascii_uppercase[x]}{y + 1}": mark
        for y, row in enumerate(text.strip().splitlines())
        for x, mark in enumerate(row.split())
    }


def touch(one, other):
    return max(abs(ord(one[0]) - ord(other[0])), abs(int(one[1:]) - int(other[1:]))) == 1


class Piece:
    def __init__(self, name, card):
        self.name, self.faction, self.kind = name, card["faction"], card["kind"]
        self.cell, self.stats = card["cell"], list(card["stats"])
        self.route, self.retreat = list(card.get("route", [])), card.get("retreat")
        self.wounded, self.penalty = card.get("wounded", 0), card.get("penalty")
        if self.retreat == "with-wounded":
            self.wounded += card.get("casualties", 0)
        self.fort = self.kind == "fort"
        self.least = [0, 0, 0, 0] if self.fort else [1, 0, 1, 1]
        self.had_route, self.alive, self.casualties, self.fought = bool(self.route), True, 0, []
        self.boons, self.disband = card.get("boons", []), card.get("disband", False)
        self.disbanded = False


class PlainDay:
    def __init__(self, case):
        self.case, self.factions = case, case["factions"]
        self.house = HOUSE | case.get("rules", {})
        self.table = TABLE | self.house.get("modifiers", {})
        self.terrain, self.owner = grid(case["terrain"]), grid(case["owners"])
        self.coins = {each: case.get("treasury", {}).get(each, 0) for each in self.factions}
        self.pieces = [Piece(name, card) for name, card in case["units"].items()]
        self.arisen, self.battles = [], []
        self.day, self.first_owner = case.get("day", 1), dict(self.owner)
        self.wild, self.hidden = case.get("wild", []), case.get("hidden", [])
        self.treaty = dict.fromkeys(permutations(self.factions, 2), WAR)
        for a, b, word in case.get("treaties", []):
            self.treaty[a, b] = self.treaty[b, a] = TREATIES.index(word)
        self.stance = dict(self.treaty)
        for a, b, word in case.get("stances", []):
            self.stance[a, b] = TREATIES.index(word)

    def rise(self):
        for (a, b), treaty in list(self.treaty.items()):
            if self.stance[a, b] > treaty and self.stance[b, a] > treaty:
                self.treaty[a, b] = min(self.stance[a, b], self.stance[b, a])

    def fall(self):
        for a, b in combinations(self.factions, 2):
            if (lower := min(self.stance[a, b], self.stance[b, a])) < self.treaty[a, b]:
                self.treaty[a, b] = self.treaty[b, a] = lower
                self.stance[a, b] = self.stance[b, a] = lower

    def territory(self, piece):
        owner = self.owner[piece.cell]
        if owner in (".", piece.faction):
            return "nobody" if owner == "." else "own"
        return ["enemy", "nobody", "own"][self.treaty[piece.faction, owner]]

    def is_partner(self, faction, other):
        return self.treaty.get((faction, other), WAR) > WAR

    def places(self, faction, key):
        places = self.case.get("places", {}).values()
        return sum(each.get(key, 0) for each in places if self.owner[each["cell"]] == faction)

    def living(self):
        return [piece for piece in self.pieces if piece.alive]

    def at(self, cell):
        return [piece for piece in self.living() if piece.cell == cell]

    def can_stand(self, piece, cell):
        return self.terrain[cell] in ("~" if piece.kind == "ship" else ".T")

    def effective(self, piece, penalty):
        rows = [piece.stats, *(each["stats"] for each in piece.boons if each["until"] >= self.day)]
        rows += (
            []
            if piece.fort
            else [
                self.table[TERRAIN[self.terrain[piece.cell]]],
                self.table[self.territory(piece)],
                self.table["wounded"] if piece.wounded else [0, 0, 0, 0],
                [-penalty, -penalty, 0, 0],
            ]
        )
        return [max(sum(row[stat] for row in rows), piece.least[stat]) for stat in range(4)]

    def play(self):
        self.rise()
        if self.house.get("treachery"):
            self.fall()
        for piece in self.pieces:
            piece.morning = self.effective(piece, 0)
        self.move([piece for piece in self.pieces if piece.retreat])
        for piece in self.pieces:
            if piece.retreat:
                piece.route = []
        self.move([piece for piece in self.pieces if not piece.retreat])
        self.fight_and_advance()
        self.recover()
        self.capture()
        for piece in self.living():
            if piece.disband:
                piece.alive, piece.disbanded = False, True
        for faction in self.factions:
            if faction not in self.wild:
                self.upkeep(faction)
        self.purchases()
        self.fall()
        return self.result()

    def fight_and_advance(self):
        for attacker, cell in self.arisen:
            if attacker.alive and self.at(cell):
                self.battle(attacker, cell)
        for attacker, cell in self.arisen:
            if attacker.alive and not self.at(cell) and self.can_stand(attacker, cell):
                attacker.cell = cell

    def move(self, pieces):
        def order(piece):
            listed = [faction for faction in self.factions if faction not in self.hidden]
            if piece.faction in listed:
                priority = 0, (listed.index(piece.faction) - (self.day - 1)) % len(listed)
            else:
                priority = 1, self.factions.index(piece.faction)
            return -piece.morning[SPEED], -piece.morning[RECON], priority, self.pieces.index(piece)

        for n in range(1, max((piece.morning[SPEED] for piece in pieces), default=0) + 1):
            trying = [piece for piece in sorted(pieces, key=order) if piece.morning[SPEED] >= n]
            while True:
                waiting = [piece for piece in trying if piece.route and self.step(piece) == "waits"]
                if waiting == trying:
                    break
                trying = waiting

    def step(self, piece):
        cell = piece.route[0]
        there = self.at(cell)
        partner = any(self.is_partner(piece.faction, other.faction) for other in there)
        if not partner and any(other.faction != piece.faction for other in there):
            piece.route = []
            if not piece.retreat:
                self.arisen.append((piece, cell))
                for other in there:
                    other.route = []
        elif piece.kind == "ship" and self.terrain[cell] != "~":
            piece.route = []
        elif partner or any(not other.fort for other in there):
            return "waits"
        else:
            piece.cell = piece.route.pop(0)
        return "done"

    def battle(self, attacker, cell):
        ours, theirs = self.at(attacker.cell), self.at(cell)
        a, b = attacker.faction, theirs[0].faction
        self.stance[a, b] = self.stance[b, a] = self.treaty[a, b]
        for piece in ours + theirs:
            penalty = self.case.get("weather", 0) if piece.penalty is None else piece.penalty
            piece.now = self.effective(piece, penalty)
            piece.fought += theirs if piece in ours else ours
        recons = [(mobile(side) or fort(side)).now[RECON] for side in (ours, theirs)]
        first, second = (theirs, ours) if recons[1] > recons[0] else (ours, theirs)
        strike(first, second)
        strike(second, first)
        we, they = (sum(sum(each.now) for each in side if each.alive) for side in (ours, theirs))
        winner = None if we == they else attacker.faction if we > they else theirs[0].faction
        self.battles.append(
            {"attacker": attacker.name, "cell": cell, "first": first[0].faction, "winner": winner}
        )

    def recover(self):
        for piece in self.living():
            if self.territory(piece) == "own" and not piece.had_route and not piece.fought:
                piece.stats[DEFENCE] += piece.wounded * self.house["recovery_percent"] // 100
                piece.wounded = 0

    def capture(self):
        for piece in self.living():
            if piece.faction in self.wild or self.is_partner(piece.faction, self.owner[piece.cell]):
                continue
            if not piece.fort and not piece.retreat and not any(foe.alive for foe in piece.fought):
                self.owner[piece.cell] = piece.faction

    def cells(self, faction):
        return list(self.owner.values()).count(faction)

    def upkeep(self, faction):
        free = self.cells(faction) // self.house["cells_per_free_unit"]
        pays = faction not in self.case.get("withhold_upkeep", [])
        price, hunger = self.house["upkeep"], self.house["hunger"]
        for piece in [piece for piece in self.living() if piece.faction == faction][free:]:
            if price == 0 or (pays and self.coins[faction] >= price):
                self.coins[faction] -= price
            elif piece.stats == piece.least and hunger:
                piece.alive = False
            else:
                piece.stats = [max(piece.stats[n] - hunger, piece.least[n]) for n in range(4)]

    def purchases(self):
        for faction in self.factions:
            self.coins[faction] += self.cells(faction) // 5 * self.house["income"]
            self.coins[faction] += self.places(faction, "income")
        for order in self.case.get("improve", []):
            (piece,) = (piece for piece in self.pieces if piece.name == order["unit"])
            by_coins = order["means"] == "coins"
            price = order["points"] * self.house["point_price"] if by_coins else 0
            if piece.alive and (by_coins or order.get("approved")) and self.pay(piece, price):
                stat = ["attack", "defence", "speed", "recon"].index(order["stat"])
                piece.stats[stat] += order["points"]
        for order in self.case.get("raise", []):
            stats = [0, 1, 0, 0] if order["kind"] == "fort" else [1, 1, 1, 1]
            new = Piece(order["name"], order | {"stats": stats})
            if self.may_place(new) and self.pay(new, self.house["unit_price"]):
                self.pieces.append(new)

    def may_place(self, new):
        if any(old.faction != new.faction or old.fort == new.fort for old in self.at(new.cell)):
            return False
        beside = [owner for cell, owner in self.owner.items() if touch(cell, new.cell)]
        on_open_water = new.kind == "ship" and self.owner[new.cell] == "."
        return self.owner[new.cell] == new.faction or (on_open_water and new.faction in beside)

    def pay(self, piece, price):
        if self.coins[piece.faction] < price:
            return False
        self.coins[piece.faction] -= price
        return True

    def result(self):
        rows = {}
        for cell, owner in self.owner.items():
            rows.setdefault(cell[1:], []).append(owner)
        keys = ["cell", "stats", "route", "wounded", "casualties"]
        return {
            "units": {
                each.name: {key: vars(each)[key] for key in keys}
                | {"boons": [boon["name"] for boon in each.boons if boon["until"] > self.day]}
                for each in self.living()
            },
            "destroyed": [each.name for each in self.pieces if not (each.alive or each.disbanded)],
            "disbanded": [each.name for each in self.pieces if each.disbanded],
            "battles": self.battles,
            "owners": [" ".join(row) for row in rows.values()],
            "treasury": self.coins,
            "treaties": [
                [a, b, TREATIES[self.treaty[a, b]]]
                for a, b in combinations(self.factions, 2)
                if self.treaty[a, b] > WAR
            ],
            "offers": [
                [a, b, TREATIES[self.stance[a, b]]]
                for a, b in permutations(self.factions, 2)
                if self.stance[a, b] > self.treaty[a, b]
            ],
            "score": {faction: self.score(faction) for faction in self.factions},
        }

    def score(self, faction):
        firsts = [self.first_owner[cell] for cell, owner in self.owner.items() if owner == faction]
        for_cells = sum(1 if first in (".", faction) else 2 for first in firsts)
        return for_cells + self.places(faction, "points")


def mobile(side):
    return next((piece for piece in side if piece.alive and not piece.fort), None)


def fort(side):
    return next((piece for piece in side if piece.alive and piece.fort), None)


def strike(side, enemy):
    striker = mobile(side) or fort(side)
    if not striker or not (mobile(enemy) or fort(enemy)) or striker.now[ATTACK] == 0:
        return
    force = striker.now[ATTACK]
    if wall := fort(enemy):
        absorbed = min(force, wall.now[DEFENCE])
        hit(wall, force)
        force -= absorbed
    if mobile(enemy):
        hit(mobile(enemy), force)
    if answerer := fort(enemy) or mobile(enemy):
        hit(striker, answerer.now[ATTACK])


def hit(piece, force):
    lost = min(force, piece.stats[DEFENCE])
    piece.stats[DEFENCE] -= lost
    piece.casualties += lost
    piece.now[DEFENCE] -= force
    if force >= 1 and piece.now[DEFENCE] <= 0:
        piece.alive = False
