"""Why the rules say no. An error is data, so that each reader gets it in their own language."""

from enum import Enum, auto


class Problem(Enum):
    NOT_A_CELL = auto()
    NOT_A_CELL_OR_PLACE = auto()
    FOREIGN_LETTER = auto()
    OFF_THE_MAP = auto()

    WRONG_TERRAIN = auto()
    NOT_HOME_GROUND = auto()
    CELL_TAKEN = auto()
    STAT_TOO_LOW = auto()
    STAT_TOO_HIGH = auto()

    NO_SUCH_UNIT = auto()
    FORT_CANNOT_MOVE = auto()
    EMPTY_ROUTE = auto()
    ROUTE_TOO_LONG = auto()
    GAP_IN_ROUTE = auto()
    NO_WAY_THERE = auto()
    DID_NOT_FIGHT = auto()

    NO_LOOKS_LEFT = auto()
    TOO_FEW_LOOKS = auto()
    OUT_OF_RANGE = auto()
    TOO_FEW_COINS = auto()

    NOT_A_NAME = auto()
    NAME_TAKEN = auto()
    MOUNTAINS_OWNED = auto()
    NO_SUCH_FACTION = auto()
    OWN_FACTION = auto()
    TOO_MANY_FACTIONS = auto()
    NO_STANCES = auto()
    NO_GIFTS = auto()
    EMPTY_GIFT = auto()
    GIFT_TOO_LARGE = auto()
    CROWDED_SIGHTING = auto()
    EMPTY_BOON = auto()
    BOON_OVER = auto()
    TOO_MANY_BOONS = auto()


class RuleError(ValueError):
    """A `problem`, and the `facts` that a message about it needs."""

    def __init__(self, problem: Problem, **facts: object) -> None:
        super().__init__(problem.name, facts)
        self.problem = problem
        self.facts = facts


class Malformed(RuleError):
    """The text names no cell."""


class Ambiguous(RuleError):
    """The text might name a cell, but we would have to guess which."""


class Illegal(RuleError):
    """It is clear what is meant, and the rules forbid it."""
