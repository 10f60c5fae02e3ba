"""What a faction knows (§3). Nothing reaches a faction but through this module."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from battles.rules.campaign.battle import Battle, Side
from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.events import Event
from battles.rules.campaign.hidden import strangers
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.score import score_of
from battles.rules.campaign.state import Sighted, Sighting, State, Treaty, World
from battles.rules.campaign.units import Badge, Unit


@dataclass(frozen=True, kw_only=True)
class View(World):
    """The world as one faction knows it: its own units, and the borders as it last saw them."""

    faction: str
    coins: int
    sightings: Mapping[Cell, Sighting]
    orders: Orders
    rules: HouseRules
    offers: Mapping[str, Treaty] = field(default_factory=dict)  # made to it, by faction
    score: int = 0
    starting_owners: Mapping[Cell, str] = field(default_factory=dict)

    def unit(self, unit_id: str) -> Unit:
        """An enemy's unit gets the same error as one that never was."""
        if unit_id not in self.units:
            raise Illegal(Problem.NO_SUCH_UNIT)
        return self.units[unit_id]

    def check_other(self, faction: str) -> None:
        """A hidden faction that it does not know of gets the same error as one that never was."""
        if faction not in self.factions:
            raise Illegal(Problem.NO_SUCH_FACTION)
        if faction == self.faction:
            raise Illegal(Problem.OWN_FACTION)

    @cached_property
    def likely_sightings(self) -> Mapping[Cell, Sighting]:
        """Without the trail that allies leave. Each dusk shows where all their units are (§9)."""
        if not (allies := self.allies(self.faction)):
            return self.sightings
        return {
            cell: seen._replace(units=())
            if seen.units and seen.units[0].faction in allies and seen.day < self.day - 1
            else seen
            for cell, seen in self.sightings.items()
        }

    def enemies_at(self, cell: Cell) -> list[Sighted]:
        return [each for each in self._seen(cell) if self.are_enemies(self.faction, each.faction)]

    def partners_at(self, cell: Cell) -> list[Sighted]:
        partners = self.treaties.get(self.faction, ())
        return [each for each in self._seen(cell) if each.faction in partners]

    def _seen(self, cell: Cell) -> tuple[Sighted, ...]:
        seen = self.likely_sightings.get(cell)
        return (seen and seen.units) or ()


def view_of(faction: str, state: State, orders: Orders, rules: HouseRules) -> View:
    """Every field is listed here by hand, so a new one is secret until someone adds it."""
    units = {unit.id: unit for unit in state.units.values() if unit.faction == faction}
    sightings = state.sightings.get(faction, {})
    owners = state.owners if rules.public_borders else known_owners(faction, state, units)
    unknown = strangers(faction, state, orders, owners.values())
    partners = state.treaties.get(faction)
    stances = orders.stances if rules.stances else {}
    return View(
        day=state.day,
        board=state.board,
        factions=tuple(each for each in state.factions if each not in unknown),
        owners=owners,
        units=units,
        treaties={faction: partners} | {other: {faction: each} for other, each in partners.items()}
        if partners
        else {},
        places=state.places,
        wild=state.wild & {faction},
        hidden=state.hidden & {faction},
        faction=faction,
        coins=state.treasury[faction],
        sightings=dict(sorted(sightings.items())),
        orders=Orders(
            moves={unit: orders.moves[unit] for unit in units if unit in orders.moves},
            improvements=tuple(each for each in orders.improvements if each.faction == faction),
            raisings=tuple(each for each in orders.raisings if each.faction == faction),
            withholding=orders.withholding & {faction},
            stances={faction: stances[faction]} if stances.get(faction) else {},
            disbanding=orders.disbanding.intersection(units),
        ),
        rules=rules,
        offers={
            other: stance
            for other in state.factions
            if (stance := stances.get(other, {}).get(faction))
            and stance > state.treaty(faction, other)
        },
        score=score_of(state, faction),
        starting_owners=starting_borders(state),
    )


def starting_borders(state: State) -> Mapping[Cell, str]:
    """As everyone knows them. A hidden faction starts with no cell, unless a file gave it some."""
    if not state.hidden or state.hidden.isdisjoint(state.starting_owners.values()):
        return state.starting_owners
    return {at: owner for at, owner in state.starting_owners.items() if owner not in state.hidden}


def known_owners(faction: str, state: State, units: Mapping[str, Unit]) -> dict[Cell, str]:
    """The starting borders; over them, what it has seen; over that, what it holds or stands on."""
    known: dict[Cell, str | None] = dict(starting_borders(state))
    known |= {cell: seen.owner for cell, seen in sorted(state.sightings.get(faction, {}).items())}
    known |= {cell: owner for cell, owner in state.owners.items() if owner == faction}
    known |= {unit.cell: state.owners.get(unit.cell) for unit in units.values()}
    return {cell: owner for cell, owner in known.items() if owner}


def hear_of_loss(last: Sighting | None, day: int, taker: str | None) -> Sighting:
    """A faction learns who took its cell, but not what stands there now."""
    if last and last.units:
        return last._replace(owner=taker)
    return Sighting(day, taker, units=None)


def told_to(faction: str, events: Iterable[Event]) -> list[Event]:
    """A faction's own events, and the battles that it was in."""
    told: list[Event] = []
    for event in events:
        if not isinstance(event, Battle):
            if event.faction == faction:
                told.append(event)
        elif any(side.faction == faction for side in event.sides):
            told.append(battle_as_told(faction, event))
    return told


def battle_as_told(faction: str, battle: Battle) -> Battle:
    """The whole arithmetic, without the enemy's names or ids: those would betray its numbers."""

    def mask(badge: Badge) -> Badge:
        return badge if badge.faction == faction else badge.anonymous

    def mask_side(side: Side) -> Side:
        if side.faction == faction:
            return side
        fighters = (replace(f, unit=mask(f.unit), start=f.start.anonymous) for f in side.fighters)
        return Side(side.cell, list(fighters))

    blows = tuple(blow._replace(by=mask(blow.by), on=mask(blow.on)) for blow in battle.blows)
    return Battle(mask_side(battle.attack), mask_side(battle.defence), battle.first, blows)
