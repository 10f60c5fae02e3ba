"""What the rules' values keep on the factions' own rows."""

from collections.abc import Callable, Iterable, Mapping

from battles.formats.export.records import to_json
from battles.models import Faction
from battles.rules.campaign.state import State, Treaty


def treaties_of(stored: Mapping[str, str]) -> dict[str, Treaty]:
    """A faction's `treaties` or `stances`."""
    return {mark: Treaty(treaty) for mark, treaty in stored.items()}


def save_factions(factions: Iterable[Faction], state: State) -> None:
    _save(
        factions,
        lambda mark: {
            "treasury": state.treasury[mark],
            "treaties": to_json(state.treaties.get(mark, {})),
            "wild": mark in state.wild,
            "hidden": mark in state.hidden,
            "met": sorted(state.met.get(mark, ())),
        },
    )


def save_stances(factions: Iterable[Faction], stances: Mapping[str, Mapping[str, Treaty]]) -> None:
    _save(factions, lambda mark: {"stances": to_json(stances.get(mark, {}))})


def forget(factions: Iterable[Faction], mark: str) -> None:
    """Drop all mention of a faction that was removed, as a new one may get its mark."""
    for faction in factions:
        faction.treaties.pop(mark, None)
        faction.stances.pop(mark, None)
        faction.met = [other for other in faction.met if other != mark]
        faction.save(update_fields=["treaties", "stances", "met"])


def _save(factions: Iterable[Faction], values_of: Callable[[str], Mapping[str, object]]) -> None:
    """One query for all that differs, or none."""
    changed, fields = set(), set()
    for faction in factions:
        for field, value in values_of(faction.mark).items():
            if getattr(faction, field) != value:
                setattr(faction, field, value)
                changed.add(faction)
                fields.add(field)
    if changed:
        Faction.objects.bulk_update(changed, sorted(fields))
