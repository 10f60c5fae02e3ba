"""What a table's log holds. Entries are stored, hashed and exported in exactly these shapes."""

from typing import Any, Literal, NotRequired, TypedDict, TypeGuard

from battles.rules.dice.roll import ROLL_OPTIONS, Options

# Every fight states these. It leaves later options out while they are classic, so that a log
# which uses none of them stays at version 1.
FIRST_OPTIONS = ("defence_dice", "defence_bonus", "attack_bonus", "ties_to_attacker")


class Armies(TypedDict):
    attackers: int
    defenders: int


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
    options: dict[str, Any]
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
    names: NotRequired[Names]  # only if a territory was named


class Unmove(TypedDict):
    """The latest move in was taken back."""

    kind: Literal["unmove"]
    at: str
    moved: int


class Holding(TypedDict):
    """What the ledger says of a territory. An empty owner, or 0 armies, is not known."""

    owner: str
    armies: int


class LedgerChange(TypedDict):
    territory: str
    before: Holding
    after: Holding


class Set(TypedDict):
    """Counts or owners that someone set on purpose."""

    kind: Literal["set"]
    at: str
    territories: list[LedgerChange]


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


Event = Fight | Void | Move | Unmove | Set | Phrase | Reveal


def is_fight(event: Event) -> TypeGuard[Fight]:
    return event["kind"] in ("roll", "blitz")


def options_of(fight: Fight) -> Options:
    return Options(**fight["options"])


def edition_of(options: Options) -> dict[str, Any]:
    """The options as a fight's entry states them."""
    stated = {*FIRST_OPTIONS, *options.differences()}
    return {name: getattr(options, name) for name in ROLL_OPTIONS if name in stated}


def version_needed(event: Event) -> int:
    """The first version of the log's format that can hold this entry."""
    if is_fight(event):
        return 1 if len(event["options"]) == len(FIRST_OPTIONS) else 2
    return 2 if event["kind"] in ("set", "unmove") or "names" in event else 1
