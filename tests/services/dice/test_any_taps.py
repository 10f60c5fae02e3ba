"""Whatever is tapped, on phones that may lag behind, the log accounts for the whole ledger."""

from collections import Counter
from random import Random

import pytest

from battles.errors import Refusal
from battles.services import combat
from battles.services.combat import AS_CHOSEN, Seen, Sides
from battles.services.dice import conquest, markers, seals, territories
from tests.services.dice.game import Game

pytestmark = pytest.mark.django_db

TAPS, PHONES = 200, 3
UNKNOWN = ("", 0)


class Accountant:
    """Keeps the ledger from the log alone, and insists that each entry follows from the last."""

    def __init__(self):
        self.ledger, self.read = {}, 0

    def follow(self, events):
        for event in events[self.read :]:
            getattr(self, event["kind"])(event)
        self.read = len(events)
        return {name: holding for name, holding in self.ledger.items() if holding != UNKNOWN}

    def set(self, event):
        for change in event["territories"]:
            before, after = ((change[when]["owner"], change[when]["armies"]) for when in WHEN)
            assert self.ledger.get(change["territory"], UNKNOWN) == before
            self.ledger[change["territory"]] = after

    def roll(self, event):
        self.fought = names = event["names"]
        for place, player, side in SIDES:
            if names[place]:
                assert self.ledger[names[place]] == (names[player], event["before"][side])
        self.void(event)

    blitz = roll

    def void(self, event):
        for place, _player, side in SIDES:
            if name := self.fought[place]:
                self.ledger[name] = self.ledger[name][0], event["after"][side]

    def move(self, event):
        names = event.get("names", {})
        origin, target = names.get("origin"), names.get("target")
        self.before_move = {name: self.ledger[name] for name in (origin, target) if name}
        if origin:
            assert self.ledger[origin] == (names["attacker"], event["moved"] + event["stayed"])
            self.ledger[origin] = names["attacker"], event["stayed"]
        if target:
            assert self.ledger[target][1] == 0
            self.ledger[target] = names["attacker"], event["moved"]

    def unmove(self, event):
        assert sum(self.ledger[name][1] for name in self.before_move) >= len(self.before_move)
        self.ledger |= self.before_move

    def reveal(self, event):
        pass


WHEN = ["before", "after"]
SIDES = [("origin", "attacker", "attackers"), ("target", "defender", "defenders")]


def any_tap(random, table, places, players):
    """A service and its arguments, as a phone that shows `table` might send them."""

    def maybe(*values):
        return random.choice([None, random.choice(values)])

    moving = {"moving": maybe(1, 2, 3, 4)}
    counts = {"attackers": maybe(1, 2, 5, 9), "defenders": maybe(1, 2, 3)}
    typed = Sides(counts["attackers"] or table.attackers, counts["defenders"] or table.defenders)
    as_it_stands, kind = Sides(None, None, AS_CHOSEN, AS_CHOSEN), random.choice(["roll", "blitz"])
    lists = {name: maybe(*places) for name in ["origin", "target"]}
    lists |= {name: maybe(*players) for name in ["attacker", "defender"]}
    one_list = dict([random.choice(list(lists.items()))])
    shown = {name: getattr(table, f"{name}_id") for name in lists}
    holding = {"territory": random.choice(places), "armies": maybe(3, 8), "owner": maybe(*players)}
    return random.choice(
        [
            *[(territories.pick, one_list | moving)] * 3,
            (territories.pick, {"origin": random.choice(places), "target": random.choice(places)}),
            (territories.choose, shown | one_list),
            (territories.choose, lists),
            (territories.set_territory, holding),
            *[(combat.edit, counts | moving)] * 2,
            (combat.set_sides, {"sides": typed}),
            *[(combat.fight, {"sides": typed, "kind": kind} | moving)] * 3,
            *[(combat.fight, {"sides": as_it_stands, "kind": "blitz"})] * 3,
            (combat.void, {}),
            (conquest.move_in, {"armies": moving["moving"]}),
            (conquest.press_on, moving),
            *[(conquest.take_back, {})] * 2,
            (random.choice([conquest.new_origin, conquest.new_target]), moving),
            (markers.set_marker, {"side": "attack", "marker": "commanders", "count": 2}),
        ]
    )


def play(seed, taps=TAPS):
    random, game, accountant = Random(seed), Game(edition="2210"), Accountant()
    game.do(territories.add_territories, names="ABCDE")
    for name in ["Blue", "Red", "Green"]:
        game.do(territories.add_player, name=name)
    table = game.table
    places = [territory.pk for territory in table.territories.order_by("name")]
    players, phones = [player.pk for player in table.players.all()], [table] * PHONES
    for tap in range(taps):
        phones = [table if random.random() < 0.8 else shown for shown in phones]
        shown, before = random.choice(phones), table
        service, arguments = any_tap(random, shown, places, players)
        if tap == taps * 3 // 4:
            service, arguments = territories.remove, {"player": players[0], "territory": None}
        logged = accountant.read
        try:
            service(seen=Seen(game.key, shown.revision), **arguments)
        except Refusal:
            assert game.table.columns() == before.columns()
        table, events, ledger = game.table, game.events, game.ledger
        assert accountant.follow(events) == ledger
        if service in (territories.pick, territories.choose):
            assert [event["kind"] for event in events[logged:]] in ([], ["move"])
        assert_sides_show_the_ledger(table, ledger)
    assert game.do(seals.reveal).audit().still_sealed == 0
    return Counter(event["kind"] for event in events)


def assert_sides_show_the_ledger(table, ledger):
    sides = [(table.origin, table.attacker, table.attackers)]
    if not table.moved_in:
        sides.append((table.target, table.defender, table.defenders))
    for territory, player, shown in sides:
        owner, armies = ledger.get(str(territory), UNKNOWN)
        assert (owner or str(player), armies or shown) == (str(player), shown)
    waiting = str(table.target) if table.conquest else None
    assert all(each.armies != 0 or each.name == waiting for each in table.territories.all())


@pytest.mark.parametrize("seed", range(2))
def test_no_tap_makes_or_loses_an_army_or_changes_an_owner_unlogged(seed):
    assert {"set", "blitz", "move", "unmove"} <= {*play(seed)}
