"""Checking a table's log against its revealed secrets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import contains
from typing import NamedTuple

from battles.rules.dice.battle import Battle, start_of
from battles.rules.dice.log import Event, Fight, Reveal, Roll, Void, is_fight
from battles.rules.dice.sealed import SealedDice, chain, seal_of, stir


class Link(NamedTuple):
    event: Event
    hash: str


class Log(NamedTuple):
    seal: str  # the table's first, which also starts the chain
    links: Sequence[Link]
    last_hash: str


class Flaw(Enum):
    OUT_OF_ORDER = auto()
    WRONG_DICE = auto()
    ILLEGAL = auto()
    WRONG_LOSSES = auto()
    WRONG_HASH = auto()
    WRONG_SECRET = auto()
    WRONG_VOID = auto()
    CUT_SHORT = auto()
    OTHER_SEAL = auto()
    OTHER_HASH = auto()


@dataclass
class Failed(Exception):
    """`roll` is the roll at fault, or else the last one before the fault; `entry` counts from 1."""

    flaw: Flaw
    roll: int
    entry: int
    in_fight: bool = False


class Passed(NamedTuple):
    recomputed: int
    still_sealed: int


def audit(log: Log, *, noted_seal: str = "", noted_hash: str = "") -> Passed:
    """Raise `Failed` at the first flaw. A noted seal or hash may be only the start of one."""
    reveals = [link.event for link in log.links if link.event["kind"] == "reveal"]
    return audit_stream(*log, reveals, noted_seal=noted_seal, noted_hash=noted_hash)


def audit_stream(
    seal: str,
    links: Iterable[Link],
    last_hash: str,
    reveals: Sequence[Reveal],
    *,
    noted_seal: str = "",
    noted_hash: str = "",
) -> Passed:
    """As `audit`, holding one entry at a time. For that it needs the log's `reveals` first."""
    auditor = _Auditor(seal, seal, list(reversed(reveals)))
    hash_found = seal.startswith(noted_hash)
    for link in links:
        auditor.check(link)
        hash_found = hash_found or link.hash.startswith(noted_hash)
    if auditor.last_hash != last_hash:
        raise auditor.failure(Flaw.CUT_SHORT)
    if not any(each.startswith(noted_seal) for each in [seal, *(r["seal"] for r in reveals)]):
        raise auditor.failure(Flaw.OTHER_SEAL)
    if not hash_found:
        raise auditor.failure(Flaw.OTHER_HASH)
    return Passed(auditor.recomputed, auditor.rolls - auditor.recomputed)


@dataclass
class _Auditor:
    seal: str
    last_hash: str
    reveals: list[Reveal] = field(repr=False)  # those still to come, the next one last
    phrases: str = ""
    entries: int = 0
    rolls: int = 0
    recomputed: int = 0
    voidable: Fight | None = None

    def failure(self, flaw: Flaw, *, in_fight: bool = False) -> Failed:
        return Failed(flaw, self.rolls, self.entries, in_fight)

    def check(self, link: Link) -> None:
        self.entries += 1
        event = link.event
        if is_fight(event):
            self._check_fight(event)
        elif event["kind"] == "void":
            self._check_void(event)
        elif event["kind"] == "phrase":
            self.phrases = stir(self.phrases, event["phrase"])
        elif event["kind"] == "reveal":
            if not self._dice():
                raise self.failure(Flaw.WRONG_SECRET)
            self.seal = self.reveals.pop()["seal"]
        self.last_hash = chain(self.last_hash, event)
        if self.last_hash != link.hash:
            raise self.failure(Flaw.WRONG_HASH, in_fight=is_fight(event))

    def _dice(self) -> SealedDice | None:
        """The dice now in use, if a later entry reveals a secret that fits their seal."""
        if self.reveals and seal_of(secret := self.reveals[-1]["secret"]) == self.seal:
            return SealedDice(secret, self.phrases)
        return None

    def _check_fight(self, fight: Fight) -> None:
        battle, dice = start_of(fight), self._dice()
        for roll in fight["rolls"]:
            self.rolls += 1
            if flaw := self._flaw_in(roll, battle, dice):
                raise self.failure(flaw, in_fight=True)
            self.recomputed += dice is not None
            battle = battle.after(roll)
        whole = battle.over if fight["kind"] == "blitz" else len(fight["rolls"]) == 1
        if not (whole and fight["rolls"]):
            raise Failed(Flaw.OUT_OF_ORDER, self.rolls + 1, self.entries, in_fight=True)
        if battle.armies != fight["after"]:
            raise self.failure(Flaw.WRONG_LOSSES, in_fight=True)
        self.voidable = fight

    def _flaw_in(self, roll: Roll, battle: Battle, dice: SealedDice | None) -> Flaw | None:
        attack, defence = roll["attack"], roll["defence"]
        if roll["n"] != self.rolls:
            return Flaw.OUT_OF_ORDER
        allowed = 0 < len(attack) <= battle.attack_dice and 0 < len(defence) <= battle.defence_dice
        options = battle.options
        shapes = options.attack.faces(len(attack)) + options.defence.faces(len(defence))
        if not allowed or not all(map(contains, shapes, attack + defence)):
            return Flaw.ILLEGAL
        if dice and dice.throw(self.rolls, len(attack), len(defence), options) != (attack, defence):
            return Flaw.WRONG_DICE
        return None

    def _check_void(self, void: Void) -> None:
        fight, self.voidable = self.voidable, None
        voided = fight and (fight["rolls"][0]["n"], fight["rolls"][-1]["n"], fight["before"])
        if voided != (void["first"], void["last"], void["after"]):
            raise self.failure(Flaw.WRONG_VOID)
