"""Every faction's score. It names hidden factions, so until the end it is for GMs only."""

from typing import NamedTuple

from battles.rules.campaign.score import standings
from battles.services.campaign.storage.state import StoredWorld


class Score(NamedTuple):
    mark: str
    name: str
    colour: int
    points: int
    rank: int | None  # shared by equal scores; a wild faction has none
    won: bool


class Scoreboard(NamedTuple):
    scores: list[Score]  # the best first, and the wild factions last

    @property
    def winners(self) -> list[Score]:
        return [each for each in self.scores if each.won]

    @property
    def most(self) -> int:
        return max((each.points for each in self.scores), default=0)


def scoreboard(world: StoredWorld) -> Scoreboard:
    scores = []
    for each in standings(world.state):
        faction = world.factions[each.faction]
        scores.append(
            Score(faction.mark, faction.name, faction.colour, each.score, each.rank, each.won)
        )
    return Scoreboard(scores)
