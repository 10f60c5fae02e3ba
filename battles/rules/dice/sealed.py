"""Dice that can be checked (§6). docs/sealed-dice.md states this derivation for strangers."""

import hashlib
import hmac
import json
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import NamedTuple

from battles.rules.dice.roll import FACES, MAX_ATTACK_DICE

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
        for block in count():
            message = f"{self.phrases}:{n}:{block}"
            for byte in hmac.digest(self.secret.encode(), message.encode(), "sha256"):
                if byte < FAIR_BYTES:
                    yield FACES[byte % len(FACES)]

    def throw(self, n: int, attack_dice: int, defence_dice: int) -> tuple[list[int], list[int]]:
        """Roll `n`. Neither side's faces depend on how many dice the other throws."""
        faces = list(islice(self.faces(n), MAX_ATTACK_DICE + defence_dice))
        return faces[:attack_dice], faces[MAX_ATTACK_DICE:]
