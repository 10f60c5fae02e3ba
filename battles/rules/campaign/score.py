"""Score, the winners, and who is out (§10)."""

from typing import NamedTuple

from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.state import State, World


class Standing(NamedTuple):
    faction: str
    score: int
    rank: int | None  # from 1, and shared by equal scores; a wild faction has none

    @property
    def won(self) -> bool:
        return self.rank == 1


def score_of(state: State, faction: str) -> int:
    """1 for each cell, or 2 if it was another faction's on day 1, and the points of its places."""
    cells = [cell for cell, owner in state.owners.items() if owner == faction]
    conquered = sum(state.starting_owners.get(cell, faction) != faction for cell in cells)
    return len(cells) + conquered + sum(place.points for place in state.places_of(faction).values())


def scores(state: State) -> dict[str, int]:
    return {faction: score_of(state, faction) for faction in state.factions}


def standings(state: State) -> list[Standing]:
    """Every faction, the best first and the wild ones last."""
    score = scores(state)
    rivals = [points for faction, points in score.items() if faction not in state.wild]
    return [
        Standing(
            faction,
            score[faction],
            None if faction in state.wild else 1 + sum(each > score[faction] for each in rivals),
        )
        for faction in sorted(score, key=lambda faction: (faction in state.wild, -score[faction]))
    ]


def winners(state: State) -> list[str]:
    return [standing.faction for standing in standings(state) if standing.won]


def is_out(world: World, faction: str) -> bool:
    """It has no unit and no cell."""
    has_a_unit = any(unit.faction == faction for unit in world.units.values())
    return not has_a_unit and faction not in world.owners.values()


def is_over(state: State, rules: HouseRules) -> bool:
    """The house rules name a last day, and it has been resolved."""
    return rules.last_day is not None and state.day > rules.last_day
