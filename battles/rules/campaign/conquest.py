"""Stages 3 to 6: battles, advances, recovery and capture (§6)."""

from battles.rules.campaign.battle import Fighter, Side, fight
from battles.rules.campaign.board import Cell
from battles.rules.campaign.events import (
    Advanced,
    BattleSkipped,
    Captured,
    CellLost,
    CellSpared,
    NotCaptured,
    Recovered,
)
from battles.rules.campaign.knowledge import hear_of_loss
from battles.rules.campaign.stats import Whose
from battles.rules.campaign.today import Today
from battles.rules.campaign.treaties import end_offers
from battles.rules.campaign.units import Stats


def battles(today: Today) -> None:
    """In the order in which they arose. One without an attacker or a target is skipped."""
    for unit in list(today.units.values()):
        if unit.fought or unit.casualties:  # yesterday's
            today.change(unit, fought=False, casualties=0)
    for attacker, target in today.attacks:
        if attacker.id not in today.units:
            today.tell(BattleSkipped(attacker, target, attacker_dead=True))
        elif not today.units_at(target):
            today.tell(BattleSkipped(attacker, target, attacker_dead=False))
            today.see(attacker.faction, target)
        else:
            battle = fight(side_at(today, today.units[attacker.id].cell), side_at(today, target))
            today.tell(battle)
            count_losses(today, battle.attack, battle.defence)
            count_losses(today, battle.defence, battle.attack)
            today.see(battle.attack.faction, battle.defence.cell)
            today.see(battle.defence.faction, battle.attack.cell)
            today.introduce(battle.attack.faction, battle.defence.faction)  # even if it fell
            end_offers(today, battle.attack.faction, battle.defence.faction)


def side_at(today: Today, cell: Cell) -> Side:
    fighters = (
        Fighter.muster(unit, today.state.ground(unit), today.rules, today.orders.penalty(unit))
        for unit in today.units_at(cell)
    )
    return Side.of(cell, fighters)


def count_losses(today: Today, side: Side, enemy: Side) -> None:
    for fighter in side.fighters:
        unit = today.units[fighter.unit.id]
        today.foes[unit.id].update(foe.unit.id for foe in enemy.fighters)
        if fighter.alive:
            casualties = unit.casualties + fighter.casualties
            today.change(unit, stats=fighter.stored, fought=True, casualties=casualties)
        else:
            today.destroy(unit)


def advances(today: Today) -> None:
    """Each living attacker whose target is now empty moves in, if it can stand there."""
    for attacker, target in today.attacks:
        unit = today.units.get(attacker.id)
        if unit and not today.units_at(target) and unit.kind.stands_on(today.board.terrain(target)):
            today.move(unit, target)
            today.tell(Advanced(attacker, target))


def recovery(today: Today) -> None:
    """A unit that rested on its own or an ally's territory gets a share of its wounded back."""
    for unit in list(today.units.values()):
        rested = unit.id not in today.orders.moves and not unit.fought
        if unit.wounded and rested and today.state.ground(unit).territory is Whose.OWN:
            healed = unit.wounded * today.rules.recovery_percent // 100
            today.change(unit, stats=unit.stats.plus(Stats(defence=healed)), wounded=0)
            today.tell(Recovered(unit.badge, unit.wounded, healed))


def capture(today: Today) -> None:
    """Each mobile unit takes its cell, unless it retreated or a unit that it fought still lives.

    Wild units take nothing (§13), and nobody takes a partner's cell (§9).
    """
    for unit in today.units.values():
        owner = today.owners.get(unit.cell)
        if not unit.kind.mobile or owner == unit.faction or unit.faction in today.dawn.wild:
            continue
        if owner and not today.state.are_enemies(unit.faction, owner):
            if unit.cell != today.dawn.units[unit.id].cell:
                today.tell(CellSpared(unit.badge, unit.cell, owner))
            continue
        if today.retreated(unit) or any(foe in today.units for foe in today.foes[unit.id]):
            today.tell(NotCaptured(unit.badge, unit.cell, today.retreated(unit)))
            continue
        today.owners[unit.cell] = unit.faction
        today.tell(Captured(unit.badge, unit.cell))
        if today.rules.public_borders:
            today.introduce(unit.faction, *today.dawn.factions)
        if owner:
            today.introduce(unit.faction, owner)
            known = today.sightings[owner]
            known[unit.cell] = hear_of_loss(known.get(unit.cell), today.dawn.day, unit.faction)
            today.tell(CellLost(owner, unit.cell, to=unit.faction))
