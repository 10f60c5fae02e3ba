"""Campaigns that are played for many days, and their exports."""

import io
import random
from dataclasses import replace

from django.db import transaction

from battles.formats.cases import read_case
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.orders import Move, Orders
from battles.rules.campaign.state import Sighting
from battles.services.campaign.exports import export_campaign
from battles.services.campaign.founding import found
from battles.services.campaign.imports import import_campaign
from battles.services.campaign.storage.orders import replace_orders
from battles.services.campaign.storage.state import StoredWorld
from tests.campaigns import fresh, large_case, resolve


def exported(campaign):
    with export_campaign(campaign) as file:
        return file.read()


def imported(data):
    return import_campaign(file=io.BytesIO(data))


def lasting(*, side, factions, units, all_seen=False):
    """Its units neither starve nor die soon, so late days are as busy as early ones.

    With `all_seen`, each faction has seen every cell, as late in a real game.
    """
    case = read_case(large_case(side=side, factions=factions, units=units).encode())
    world = case.state
    sturdy = {
        key: replace(unit, stats=unit.stats._replace(defence=900))
        for key, unit in world.units.items()
    }
    seen = {cell: Sighting(1, world.owners.get(cell), ()) for cell in world.board if all_seen}
    world = replace(world, units=sturdy, sightings=dict.fromkeys(world.factions, seen))
    return found(name="Long", state=world, orders=Orders(), rules=replace(case.rules, upkeep=0))


def march_everyone(campaign):
    """Each unit is sent three steps at random."""
    world = StoredWorld(fresh(campaign))
    board, chance = world.board, random.Random(world.campaign.day)

    def walk(at):
        for _ in range(3):
            dry = [to for to in board.neighbours(at) if board.terrain(to) is not Terrain.WATER]
            if dry:
                yield (at := chance.choice(dry))

    routes = {key: tuple(walk(unit.cell)) for key, unit in world.state.units.items()}
    with transaction.atomic():
        replace_orders(world, Orders(moves={key: Move(way) for key, way in routes.items() if way}))


def play(campaign, *, days):
    for _ in range(days):
        march_everyone(campaign)
        resolve(campaign)
