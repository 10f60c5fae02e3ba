"""Data and its constraints. The rules are in `battles.rules`, and writes in `battles.services`."""

from battles.models.campaign import AtDeadline, Campaign, Phase
from battles.models.day import Day, FactionDay
from battles.models.entry import Entry
from battles.models.faction import Faction, PlayedBy, Progress
from battles.models.game import Game
from battles.models.general import General
from battles.models.history import Action, JournalEntry
from battles.models.note import Note, Topic
from battles.models.order import Order, Purchase
from battles.models.public_screen import Bulletin, PublicScreen
from battles.models.receipt import Receipt
from battles.models.sighting import Sighting
from battles.models.table import Player, Reseal, Table
from battles.models.tally import Tally
from battles.models.territory import Territory
from battles.models.underlay import Underlay
from battles.models.unit import VirtualUnit

__all__ = [
    "Action",
    "AtDeadline",
    "Bulletin",
    "Campaign",
    "Day",
    "Entry",
    "Faction",
    "FactionDay",
    "Game",
    "General",
    "JournalEntry",
    "Note",
    "Order",
    "Phase",
    "PlayedBy",
    "Player",
    "Progress",
    "PublicScreen",
    "Purchase",
    "Receipt",
    "Reseal",
    "Sighting",
    "Table",
    "Tally",
    "Territory",
    "Topic",
    "Underlay",
    "VirtualUnit",
]
