"""Dice that can be checked. docs/sealed-dice.md specifies this derivation."""

import hashlib
import hmac
import json
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import NamedTuple

from battles.rules.dice.roll import CLASSIC, EIGHT_FACES, FACES, MAX_ATTACK_DICE, Options, Side

FAIR_BYTES = 256 - 256 % len(FACES)  # a byte from here up would favour the low faces


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def seal_of(secret: str) -> str:
    return digest(secret)


def stir(phrases: str, phrase: str) -> str:
    """The digest of all phrases so far, with one more. Before the first it is empty."""
    return digest(f"{phrases}:{phrase}")


def chain(previous: str, entry: Mapping[str, object]) -> str:
    """The hash of a log entry, given the hash before it."""
    text = json.dumps(entry, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return digest(f"{previous}:{text}")


class SealedDice(NamedTuple):
    secret: str
    phrases: str = ""

    def faces(self, n: int) -> Iterator[int]:
        """The six-sided faces of roll `n`: three for the attacker, then the defender's."""
        for block in count():
            for byte in self._bytes(f"{n}:{block}"):
                if byte < FAIR_BYTES:
                    yield FACES[byte % len(FACES)]

    def eight_sided(self, n: int, side: Side, dice: int) -> list[int]:
        """Eight divides 256, so every byte is fair."""
        data = self._bytes(f"{n}:d8:{side}")[:dice] if dice else b""
        return [EIGHT_FACES[byte % len(EIGHT_FACES)] for byte in data]

    def throw(
        self, n: int, attack_dice: int, defence_dice: int, options: Options = CLASSIC
    ) -> tuple[list[int], list[int]]:
        """Roll `n`. Neither side's faces depend on what the other throws.

        A side's eight-sided dice take the place of its first six-sided ones.
        """
        faces = list(islice(self.faces(n), MAX_ATTACK_DICE + defence_dice))
        attack, defence = faces[:MAX_ATTACK_DICE], faces[MAX_ATTACK_DICE:]
        attack[: options.attack_d8] = self.eight_sided(n, "attack", options.attack_d8)
        defence[: options.defence_d8] = self.eight_sided(n, "defence", options.defence_d8)
        return attack[:attack_dice], defence[:defence_dice]

    def _bytes(self, message: str) -> bytes:
        return hmac.digest(self.secret.encode(), f"{self.phrases}:{message}".encode(), "sha256")
