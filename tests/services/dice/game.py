"""A dice table with names, played through its services."""

from battles.models import Table
from battles.narration.dice.classic_board import CLASSIC_TERRITORIES
from battles.rules.dice.audit import Log, audit
from battles.services import combat
from battles.services.combat import AS_CHOSEN, Seen, Sides
from battles.services.dice import territories
from battles.services.dice.history import links_of
from tests.tables import table_where


class Game:
    """`wanted` are the defender's losses in the first rolls."""

    def __init__(self, *wanted, edition=None, **columns):
        self.key = table_where(*wanted, **columns).key
        if edition:
            self.do(territories.set_edition, edition=edition)

    @property
    def table(self):
        return Table.objects.get(key=self.key)

    @property
    def seen(self):
        return Seen(self.key, self.table.revision)

    def do(self, service, seen=None, **arguments):
        """Players and territories are given by name."""
        for argument in {"origin", "target", "territory"} & {*arguments}:
            arguments[argument] = self.table.territories.get(name=arguments[argument]).pk
        for argument in {"attacker", "defender", "owner", "player"} & {*arguments}:
            arguments[argument] = self.table.players.get(name=arguments[argument]).pk
        service(seen=seen or self.seen, **arguments)
        return self

    def with_names(self, **held):
        """Such as `Peru=("Blue", 20)`."""
        self.do(territories.add_territories, names=list(map(str, CLASSIC_TERRITORIES)))
        for name in ["Blue", "Red", "Green"]:
            self.do(territories.add_player, name=name)
        for name, (owner, armies) in held.items():
            self.do(territories.set_territory, territory=name, owner=owner, armies=armies)
        return self

    def pick(self, **names):
        return self.do(territories.pick, **names)

    def edit(self, **values):
        return self.do(combat.edit, **values)

    def roll(self, attackers=None, defenders=None, kind="roll", **more):
        sides = Sides(attackers, defenders, AS_CHOSEN, AS_CHOSEN)
        return self.do(combat.fight, sides=sides, kind=kind, **more)

    @property
    def ledger(self):
        rows = self.table.territories.values_list("name", "holder__name", "armies")
        return {name: (owner or "", armies or 0) for name, owner, armies in rows if owner or armies}

    @property
    def sides(self):
        table = self.table
        attack = table.attacker, table.origin, table.attackers
        defence = table.defender, table.target, table.defenders
        return " v ".join(" ".join(str(part or "-") for part in side) for side in (attack, defence))

    @property
    def events(self):
        return [link.event for link in links_of(self.table)]

    def audit(self):
        table = self.table
        return audit(Log(table.first_seal, list(links_of(table)), table.last_hash))
