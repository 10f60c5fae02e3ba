"""Name each stored table's edition, and abridge its long blitzes."""

from typing import Any

from django.db import migrations
from django.db.models import F, Max, OuterRef, Subquery
from django.db.models.functions import Coalesce

BRIEF_ROLLS = 50


def name_editions(apps: Any, schema_editor: Any) -> None:
    tables, entries = (apps.get_model("battles", name).objects for name in ["Table", "Entry"])
    plain = {"defence_bonus": 0, "attack_bonus": 0, "ties_to_attacker": False}
    tables.exclude(**plain).update(edition="own")
    tables.filter(**plain, most_defence_dice=3).update(edition="risiko")

    games = apps.get_model("battles", "Game").objects
    newest = entries.filter(table=OuterRef("pk")).values("table").annotate(last=Max("revision"))
    tables.update(
        last_logged=Coalesce(Subquery(newest.values("last")), 0),
        last_rolled=Subquery(games.filter(pk=OuterRef("pk")).values("revision")),
    )
    tables.update(attack_changed=F("last_rolled"), defence_changed=F("last_rolled"))


def abridge_blitzes(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("battles", "Entry").objects
    entries.filter(event__kind="roll").update(roll_count=1)
    for pk in list(entries.filter(event__kind="blitz").values_list("pk", flat=True)):
        event = entries.values_list("event", flat=True).get(pk=pk)
        values = {"roll_count": len(event["rolls"])}
        if len(event["rolls"]) > BRIEF_ROLLS:
            values["abridged"] = event | {"rolls": event["rolls"][-BRIEF_ROLLS:]}
        entries.filter(pk=pk).update(**values)


class Migration(migrations.Migration):
    dependencies = [("battles", "0006_editions_and_ledger")]

    operations = [
        migrations.RunPython(name_editions, migrations.RunPython.noop),
        migrations.RunPython(abridge_blitzes, migrations.RunPython.noop),
    ]
