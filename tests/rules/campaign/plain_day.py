"""A second resolver, as literal and as slow as can be: the rules' sentences, one after another.

It imports nothing of the engine's. It takes a parsed case file (Latin letters, clean spelling) and
gives the result that `riskweb adjudicate --json` should print.
"""

from string import ascii_uppercase

ATTACK, DEFENCE, SPEED, RECON = range(4)
TERRAIN = {"~": "water", "T": "forest", ".": "land"}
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


class PlainDay:
    def __init__(self, case):
        self.case, self.factions = case, case["factions"]
        self.house = HOUSE | case.get("rules", {})
        self.table = TABLE | self.house.get("modifiers", {})
        self.terrain, self.owner = grid(case["terrain"]), grid(case["owners"])
        self.coins = {each: case.get("treasury", {}).get(each, 0) for each in self.factions}
        self.pieces = [Piece(name, card) for name, card in case["units"].items()]
        self.arisen, self.battles = [], []

    def living(self):
        return [piece for piece in self.pieces if piece.alive]

    def at(self, cell):
        return [piece for piece in self.living() if piece.cell == cell]

    def can_stand(self, piece, cell):
        return self.terrain[cell] in ("~" if piece.kind == "ship" else ".T")

    def effective(self, piece, penalty):
        if piece.fort:
            return list(piece.stats)
        owner = self.owner[piece.cell]
        rows = [
            piece.stats,
            self.table[TERRAIN[self.terrain[piece.cell]]],
            self.table["nobody" if owner == "." else "own" if owner == piece.faction else "enemy"],
            self.table["wounded"] if piece.wounded else [0, 0, 0, 0],
            [-penalty, -penalty, 0, 0],
        ]
        return [max(sum(row[stat] for row in rows), piece.least[stat]) for stat in range(4)]

    def play(self):
        for piece in self.pieces:
            piece.morning = self.effective(piece, 0)
        self.move([piece for piece in self.pieces if piece.retreat])
        for piece in self.pieces:
            if piece.retreat:
                piece.route = []
        self.move([piece for piece in self.pieces if not piece.retreat])
        for attacker, cell in self.arisen:
            if attacker.alive and self.at(cell):
                self.battle(attacker, cell)
        for attacker, cell in self.arisen:
            if attacker.alive and not self.at(cell) and self.can_stand(attacker, cell):
                attacker.cell = cell
        self.recover()
        self.capture()
        for faction in self.factions:
            self.upkeep(faction)
        self.purchases()
        return self.result()

    def move(self, pieces):
        def order(piece):
            i, k = self.factions.index(piece.faction), len(self.factions)
            priority = (i - (self.case.get("day", 1) - 1)) % k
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
        if any(other.faction != piece.faction for other in there):
            piece.route = []
            if not piece.retreat:
                self.arisen.append((piece, cell))
                for other in there:
                    other.route = []
        elif piece.kind == "ship" and self.terrain[cell] != "~":
            piece.route = []
        elif any(not other.fort for other in there):
            return "waits"
        else:
            piece.cell = piece.route.pop(0)
        return "done"

    def battle(self, attacker, cell):
        ours, theirs = self.at(attacker.cell), self.at(cell)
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
            if self.owner[piece.cell] == piece.faction and not piece.had_route and not piece.fought:
                piece.stats[DEFENCE] += piece.wounded * self.house["recovery_percent"] // 100
                piece.wounded = 0

    def capture(self):
        for piece in self.living():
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
            "units": {each.name: {key: vars(each)[key] for key in keys} for each in self.living()},
            "destroyed": [piece.name for piece in self.pieces if not piece.alive],
            "battles": self.battles,
            "owners": [" ".join(row) for row in rows.values()],
            "treasury": self.coins,
        }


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
