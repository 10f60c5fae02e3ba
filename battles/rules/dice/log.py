"""What a table's log holds. These are the very shapes that are stored, hashed and exported."""

from typing import Literal, TypedDict, TypeGuard

from battles.rules.dice.roll import Options


class Armies(TypedDict):
    attackers: int
    defenders: int


class Edition(TypedDict):
    defence_dice: int
    defence_bonus: int
    attack_bonus: int
    ties_to_attacker: bool


class Names(TypedDict):
    """Who fought, and where. Each is empty if it was not named."""

    attacker: str
    defender: str
    origin: str
    target: str


class Roll(TypedDict):
    """The table's `n`th roll, with the faces as they fell: unsorted, and before any bonus."""

    n: int
    attack: list[int]
    defence: list[int]


class Fight(TypedDict):
    kind: Literal["roll", "blitz"]
    at: str
    names: Names
    options: Edition
    keep: int
    before: Armies
    rolls: list[Roll]
    after: Armies


class Void(TypedDict):
    kind: Literal["void"]
    at: str
    first: int
    last: int
    after: Armies


class Move(TypedDict):
    kind: Literal["move"]
    at: str
    moved: int
    stayed: int


class Phrase(TypedDict):
    kind: Literal["phrase"]
    at: str
    phrase: str


class Reveal(TypedDict):
    """The secret of the rolls before it, and the seal of those after."""

    kind: Literal["reveal"]
    at: str
    secret: str
    seal: str


Event = Fight | Void | Move | Phrase | Reveal


def is_fight(event: Event) -> TypeGuard[Fight]:
    return event["kind"] in ("roll", "blitz")


def options_of(fight: Fight) -> Options:
    return Options(**fight["options"])


def edition_of(options: Options) -> Edition:
    return Edition(
        defence_dice=options.defence_dice,
        defence_bonus=options.defence_bonus,
        attack_bonus=options.attack_bonus,
        ties_to_attacker=options.ties_to_attacker,
    )
