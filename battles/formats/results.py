"""A resolved day, as JSON for scripts. See docs/cases.md."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from battles.formats.export.records import draw_owners
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.day import Dusk
from battles.rules.campaign.events import Disbanded
from battles.rules.campaign.score import scores
from battles.rules.campaign.state import Sighting, State
from battles.rules.campaign.treaties import in_force, offers
from battles.rules.campaign.units import Unit


def result_of(dawn: State, dusk: Dusk) -> dict[str, Any]:
    state, name = dusk.state, dawn.board.name
    labels = labels_of({**dawn.units, **state.units}.values())
    routes = {unit: move.route for unit, move in dusk.standing.moves.items()}
    disbanded = [event.unit.id for event in dusk.events if isinstance(event, Disbanded)]
    gone = dawn.units.keys() - state.units.keys() - set(disbanded)
    return {
        "units": {
            labels[unit.id]: {
                "cell": name(unit.cell),
                "stats": list(unit.stats),
                "route": [name(cell) for cell in routes.get(unit.id, ())],
                "wounded": unit.wounded,
                "casualties": unit.casualties,
                "boons": [boon.name for boon in unit.boons],
            }
            for unit in state.units.values()
        },
        "destroyed": [labels[unit] for unit in dawn.units if unit in gone],
        "battles": [
            {
                "attacker": labels[battle.attack.fighters[0].unit.id],
                "cell": name(battle.defence.cell),
                "first": battle.first,
                "winner": battle.winner,
            }
            for battle in dusk.events
            if isinstance(battle, Battle)
        ],
        "owners": draw_owners(state.board, state.owners),
        "treasury": {faction: state.treasury[faction] for faction in state.factions},
        "sightings": {
            faction: {name(cell): sighting_of(seen[cell]) for cell in sorted(seen)}
            for faction, seen in state.sightings.items()
        },
        "treaties": [list(map(str, each)) for each in in_force(state)],
        "offers": [list(map(str, each)) for each in offers(state, dusk.standing)],
        "score": scores(state),
        "disbanded": [labels[unit] for unit in disbanded],
    }


def labels_of(units: Iterable[Unit]) -> dict[str, str]:
    """Names by id. In a live campaign units may share a name: the younger get `#2`, `#3`, …"""
    labels: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for unit in units:
        label = unit.name
        while uses[label]:
            uses[label] += 1
            label = f"{label} #{uses[label]}"
        uses[label] = 1
        labels[unit.id] = label
    return labels


def sighting_of(seen: Sighting) -> dict[str, Any]:
    units = seen.units and [f"{unit.faction.lower()} {unit.kind}" for unit in seen.units]
    return {"day": seen.day, "owner": seen.owner, "units": None if units is None else list(units)}
