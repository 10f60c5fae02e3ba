"""Give each day that is already resolved its factions' parts. The days are left as they are."""

from collections import Counter, defaultdict
from typing import Any

from django.db import migrations
from django.db.migrations.exceptions import IrreversibleError


def factions_in(name: str, event: dict[str, Any]) -> list[str]:
    """A unit is stored as [id, name, faction, kind]."""
    if name == "Battle":
        return [event[side]["fighters"][0]["unit"][2] for side in ("attack", "defence")]
    return [event["unit"][2] if "unit" in event else event["faction"]]


def split_days(apps: Any, editor: object) -> None:
    faction_day = apps.get_model("battles", "FactionDay")
    days = apps.get_model("battles", "Day").objects.filter(undone=False)
    for pk in days.values_list("pk", flat=True):
        day = days.get(pk=pk)
        dusk = day.record["dusk"]
        cells = Counter(" ".join(dusk["owners"]).split())
        strength: Counter[str] = Counter()
        for unit in dusk["units"]:
            strength[unit["faction"]] += sum(unit["stats"])
        events = defaultdict(list)
        for event in day.events:
            for mark in factions_in(*event):
                events[mark].append(event)
        faction_day.objects.bulk_create(
            faction_day(
                faction=faction,
                number=day.number,
                cells=cells[faction.mark],
                strength=strength[faction.mark],
                events=events[faction.mark],
            )
            for faction in day.campaign.factions.all()
        )


def forget_parts(apps: Any, editor: object) -> None:
    if apps.get_model("battles", "Day").objects.filter(record__has_key="dusk_changes").exists():
        raise IrreversibleError("Earlier versions cannot read days that are stored as changes.")
    apps.get_model("battles", "FactionDay").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("battles", "0008_days_as_changes")]
    operations = [migrations.RunPython(split_days, forget_parts)]
