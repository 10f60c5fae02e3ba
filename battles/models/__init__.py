"""Data and its constraints. The rules are in `battles.rules`, and writes in `battles.services`."""

from battles.models.entry import Entry
from battles.models.game import Game
from battles.models.table import Player, Table
from battles.models.tally import Tally
from battles.models.territory import Territory

__all__ = ["Entry", "Game", "Player", "Table", "Tally", "Territory"]
