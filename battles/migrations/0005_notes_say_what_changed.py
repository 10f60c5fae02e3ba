from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import Exists, OuterRef


def withdraw_what_was_rolled_back(apps: Apps, schema_editor: object) -> None:
    notes = apps.get_model("battles", "Note").objects
    later_rollbacks = notes.filter(
        campaign=OuterRef("campaign"),
        topic="rolled-back",
        pk__gt=OuterRef("pk"),
        day__lt=OuterRef("day"),
    )
    notes.filter(Exists(later_rollbacks), topic__in=["coins", "unit"]).update(withdrawn=True)


class Migration(migrations.Migration):
    dependencies = [("battles", "0004_receipts_and_news")]

    operations = [
        migrations.AddField("note", "correction", models.JSONField(null=True)),
        migrations.AddField("note", "withdrawn", models.BooleanField(default=False)),
        migrations.RunPython(withdraw_what_was_rolled_back, migrations.RunPython.noop),
    ]
