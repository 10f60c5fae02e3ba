"""A campaign's rows as the rules' `State`, and back, in a fixed number of steps."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from battles import models
from battles.formats.export.house_rules import rules_from_json
from battles.formats.export.records import from_json, to_json
from battles.models import Campaign, Faction, VirtualUnit
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.places import Gazetteer, Place
from battles.rules.campaign.state import Sighted, Sighting, State, Treaty
from battles.rules.campaign.units import Boon, Kind, Stats, Unit
from battles.services.campaign.storage.factions import save_factions, treaties_of
from battles.services.campaign.storage.map import load_map, save_map

KINDS = {kind.value: kind for kind in Kind}
UNIT_FIELDS = [
    *("faction", "name", "kind", "age", "territory", "deployed"),
    *(*Stats._fields, "wounded", "fought", "casualties", "scouted", "boons", "general"),
]


def house_rules(campaign: Campaign) -> HouseRules:
    return rules_from_json(campaign.house_rules)


def places_of(campaign: Campaign) -> dict[Cell, Place]:
    return dict(from_json(campaign.places, list[tuple[Cell, Place]])) if campaign.places else {}


def save_places(campaign: Campaign, places: Mapping[Cell, Place]) -> None:
    if places != places_of(campaign):
        campaign.places = to_json(sorted(places.items()))
        campaign.save(update_fields=["places"])


def gazetteer_of(campaign: Campaign) -> Gazetteer:
    """To read and name cells without loading the map. Its terrain is all land."""
    rows = ((Terrain.LAND,) * campaign.width,) * campaign.height
    return Gazetteer(Board(rows, Alphabet(campaign.alphabet)), places_of(campaign))


def boons_of(row: VirtualUnit) -> tuple[Boon, ...]:
    return from_json(row.boons, tuple[Boon, ...]) if row.boons else ()


class StoredWorld:
    """One reading of a campaign. Use it within one request, and `save` only under the lock.

    With `seen_by`, only that faction's units, orders and sightings are read, which is enough for
    its view. To scout, and to save, it needs `all_units` too, which also reads the sightings of
    its allies, as they share what it sees.
    """

    def __init__(
        self, campaign: Campaign, *, seen_by: Faction | None = None, all_units: bool = False
    ) -> None:
        self.campaign, self.all_units = campaign, all_units or not seen_by
        self.rules = house_rules(campaign)
        self.factions = {faction.mark: faction for faction in campaign.factions.all()}
        self.seers = [seen_by] if seen_by else list(self.factions.values())
        self.marks: dict[int | None, str] = {f.pk: mark for mark, f in self.factions.items()}
        self.informed: set[Faction] = set()  # those whose knowledge `save` has changed
        self._map = load_map(campaign, self.marks)
        self.board, self.cells = self._map.board, self._map.cells
        self.territory_ids = self._map.territory_ids

    @property
    def names(self) -> dict[str, str]:
        return {mark: faction.name for mark, faction in self.factions.items()}

    @cached_property
    def gazetteer(self) -> Gazetteer:
        return Gazetteer(self.board, places_of(self.campaign))

    @cached_property
    def unit_rows(self) -> list[VirtualUnit]:
        units = self.campaign.units
        return list(units.all() if self.all_units else units.filter(faction__in=self.seers))

    @property
    def unit_ids(self) -> dict[str, int]:
        return {row.key: row.pk for row in self.unit_rows}

    @cached_property
    def state(self) -> State:
        """Before day 1, units that have no cell yet are left out."""
        factions = self.factions.values()
        return State(
            day=self.campaign.day,
            board=self.board,
            factions=tuple(self.factions),
            owners=self._map.owners,
            starting_owners=self._map.starting_owners,
            units={
                row.key: self.unit(row, self.cells[row.territory_id])
                for row in self.unit_rows
                if row.territory_id
            },
            treasury={mark: faction.treasury for mark, faction in self.factions.items()},
            sightings=self._sightings(),
            treaties={each.mark: treaties_of(each.treaties) for each in factions if each.treaties},
            places=places_of(self.campaign),
            wild=frozenset(each.mark for each in factions if each.wild),
            hidden=frozenset(each.mark for each in factions if each.hidden),
            met={each.mark: frozenset(each.met) for each in factions if each.met},
        )

    def unit(self, row: VirtualUnit, cell: Cell) -> Unit:
        return Unit(
            id=row.key,
            name=row.name,
            faction=self.marks[row.faction_id],
            kind=KINDS[row.kind],
            cell=cell,
            stats=row.stats,
            wounded=row.wounded,
            fought=row.fought,
            casualties=row.casualties,
            scouted=tuple(Cell(*each) for each in row.scouted),
            boons=boons_of(row),
            general=row.general,
        )

    def _sightings(self) -> dict[str, dict[Cell, Sighting]]:
        seers = {*self.seers, *self._allies()} if self.all_units else self.seers
        rows = models.Sighting.objects.filter(faction__in=seers)
        known: dict[str, dict[Cell, Sighting]] = {mark: {} for mark in self.factions}
        for faction, territory, day, owner, units in rows.values_list(
            "faction", "territory", "day", "owner", "units"
        ):
            seen = None if units is None else tuple(Sighted(f, KINDS[kind]) for f, kind in units)
            sighting = Sighting(day, self.marks.get(owner), seen)
            known[self.marks[faction]][self.cells[territory]] = sighting
        return known

    def _allies(self) -> Iterator[Faction]:
        for seer in self.seers:
            treaties = self.factions[seer.mark].treaties
            yield from (self.factions[m] for m in treaties if treaties[m] == Treaty.ALLIANCE)

    def save(self, after: State) -> None:
        """Write what differs from `state`. A new day is the caller's to save, with the campaign."""
        assert self.all_units, "a unit's age is its place among all of them"
        before = self.state
        lifted = self._lift_units(before.units, after.units)
        if (before.board, before.owners) != (after.board, after.owners):
            save_map(self.territory_ids, before, after, self.factions)
        VirtualUnit.objects.bulk_create(
            lifted,
            update_conflicts=True,
            unique_fields=["campaign", "key"],
            update_fields=UNIT_FIELDS,
        )
        self._save_sightings(before, after)
        save_factions(self.factions.values(), after)
        save_places(self.campaign, after.places)
        self.campaign.day = after.day
        self.state = after
        self.__dict__.pop("unit_rows", None)

    def _faction_id(self, mark: str | None) -> int | None:
        return self.factions[mark].pk if mark else None

    def _lift_units(
        self, before: Mapping[str, Unit], after: Mapping[str, Unit]
    ) -> list[VirtualUnit]:
        """Take the units that change off the map, and give their new rows.

        The constraints on a cell cannot be deferred, so a marching column would otherwise collide
        with itself.
        """
        ages = {row.key: row.age for row in self.unit_rows if row.deployed}
        changed = {
            unit.id: self._unit_row(unit, age)
            for age, unit in enumerate(after.values())
            if (unit, age) != (before.get(unit.id), ages.get(unit.id))
        }
        self.campaign.units.filter(key__in=before.keys() - after.keys()).delete()
        self.campaign.units.filter(key__in=changed).update(deployed=False)
        return list(changed.values())

    def _unit_row(self, unit: Unit, age: int) -> VirtualUnit:
        return VirtualUnit(
            campaign_id=self.campaign.pk,
            faction_id=self.factions[unit.faction].pk,
            key=unit.id,
            name=unit.name,
            kind=unit.kind.value,
            age=age,
            territory_id=self.territory_ids[unit.cell],
            deployed=True,
            wounded=unit.wounded,
            fought=unit.fought,
            casualties=unit.casualties,
            scouted=to_json(unit.scouted),
            boons=to_json(unit.boons),
            general=unit.general,
            **unit.stats._asdict(),
        )

    def sighting_row(self, mark: str, cell: Cell, seen: Sighting) -> models.Sighting:
        return models.Sighting(
            faction_id=self.factions[mark].pk,
            territory_id=self.territory_ids[cell],
            day=seen.day,
            owner_id=self._faction_id(seen.owner),
            units=to_json(seen.units),
        )

    def _save_sightings(self, before: State, after: State) -> None:
        changed = []
        for mark, faction in self.factions.items():
            old, new = before.sightings.get(mark, {}), after.sightings.get(mark, {})
            if old != new or before.met.get(mark) != after.met.get(mark):
                self.informed.add(faction)
            if forgotten := [self.territory_ids[cell] for cell in old.keys() - new.keys()]:
                faction.sightings.filter(territory__in=forgotten).delete()
            changed += [
                self.sighting_row(mark, cell, seen)
                for cell, seen in new.items()
                if seen != old.get(cell)
            ]
        models.Sighting.objects.bulk_create(
            changed,
            update_conflicts=True,
            unique_fields=["faction", "territory"],
            update_fields=["day", "owner", "units"],
        )
