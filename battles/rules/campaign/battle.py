"""One battle, blow by blow (§7)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from battles.rules.campaign.board import Cell
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.stats import Ground, Reckoning, reckon
from battles.rules.campaign.units import Badge, Stats, Unit


@dataclass
class Fighter:
    """A unit in one battle: its stats as the battle starts, and what the blows leave of them."""

    unit: Badge
    start: Reckoning
    stored: Stats
    effective: Stats
    alive: bool = True

    @classmethod
    def muster(cls, unit: Unit, ground: Ground, rules: HouseRules, penalty: int = 0) -> "Fighter":
        start = reckon(unit, ground, rules, penalty)
        return cls(unit.badge, start, start.stored, start.effective)

    @property
    def casualties(self) -> int:
        return self.start.stored.defence - self.stored.defence


@dataclass
class Side:
    """Everything in one cell: the mobile unit first, then the fort."""

    cell: Cell
    fighters: list[Fighter]

    @classmethod
    def of(cls, cell: Cell, fighters: Iterable[Fighter]) -> "Side":
        """The side fights with copies, and leaves `fighters` as they are."""
        return cls(cell, sorted(map(replace, fighters), key=lambda f: not f.unit.kind.mobile))

    @property
    def faction(self) -> str:
        return self.fighters[0].unit.faction

    @property
    def recon(self) -> int:
        """The mobile unit's, or the fort's if it is alone."""
        return self.fighters[0].start.effective.recon

    @property
    def living(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.alive]

    @property
    def striker(self) -> Fighter:
        """Its mobile unit, else its fort."""
        return self.living[0]

    @property
    def front(self) -> Fighter:
        """Its fort if one stands, else its mobile unit: the one that is struck, and answers."""
        return self.living[-1]

    @property
    def strength(self) -> int:
        return sum(sum(fighter.effective) for fighter in self.living)


class BlowKind(StrEnum):
    STRIKE = "strike"
    SPILL = "spill"
    ANSWER = "answer"


class Blow(NamedTuple):
    kind: BlowKind
    by: Badge
    on: Badge
    force: int
    before: int  # the effective defence that it met
    destroyed: bool

    @property
    def after(self) -> int:
        return max(self.before - self.force, 0)


@dataclass(frozen=True)
class Battle:
    attack: Side
    defence: Side
    first: str
    blows: tuple[Blow, ...]

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attack, self.defence

    @property
    def winner(self) -> str | None:
        """§7.6: the side whose living units have the higher sum of effective stats."""
        if self.attack.strength == self.defence.strength:
            return None
        return max(self.sides, key=lambda side: side.strength).faction


def fight(attack: Side, defence: Side) -> Battle:
    """§7.1–2: the higher recon strikes first, the attacker on a tie; each side strikes once."""
    first, second = (attack, defence) if attack.recon >= defence.recon else (defence, attack)
    blows: list[Blow] = []
    for side, enemy in (first, second), (second, first):
        if side.living and enemy.living:
            blows += strike(side.striker, enemy)
    return Battle(attack, defence, first.faction, tuple(blows))


def strike(striker: Fighter, enemy: Side) -> Iterator[Blow]:
    """§7.3–4: the strike, what the fort cannot absorb of it, and the answer."""
    blow = deal(BlowKind.STRIKE, striker, enemy.front, striker.effective.attack)
    yield blow
    if blow.force == 0:
        return
    if blow.force > blow.before and enemy.living:
        yield deal(BlowKind.SPILL, striker, enemy.front, blow.force - blow.before)
    if enemy.living:
        yield deal(BlowKind.ANSWER, enemy.front, striker, enemy.front.effective.attack)


def deal(kind: BlowKind, by: Fighter, on: Fighter, force: int) -> Blow:
    """§7.5: a blow comes off both the effective and the stored defence."""
    before = on.effective.defence
    on.effective = on.effective._replace(defence=max(before - force, 0))
    on.stored = on.stored._replace(defence=max(on.stored.defence - force, 0))
    on.alive = force == 0 or force < before
    return Blow(kind, by.unit, on.unit, force, before, destroyed=not on.alive)
