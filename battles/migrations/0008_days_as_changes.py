"""Let a day be stored as changes, keep each faction's part of it, and hide unfinished imports."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0007_fill_editions_and_briefs"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="importing",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="day",
            name="self_contained",
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name="faction",
            name="revision",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.CreateModel(
            name="FactionDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="day")),
                ("cells", models.PositiveIntegerField()),
                ("strength", models.PositiveBigIntegerField()),
                ("events", models.JSONField()),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="days",
                        to="battles.faction",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("faction", "number"), name="one_part_a_faction_a_day"
                    )
                ],
            },
        ),
    ]
