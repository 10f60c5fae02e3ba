import django.db.models.deletion
from django.db import migrations, models

import battles.models.faction
import battles.models.game


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0012_index_rolls_of_entries"),
    ]

    operations = [
        migrations.CreateModel(
            name="Bulletin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.PositiveIntegerField()),
                ("battle", models.PositiveIntegerField(null=True)),
                ("text", models.CharField(blank=True, max_length=200)),
                ("is_up", models.BooleanField(default=True)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="General",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                ("observer", models.BooleanField(default=False)),
                (
                    "key",
                    models.CharField(
                        default=battles.models.game.new_key, max_length=32, unique=True
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=battles.models.faction.new_secret, max_length=32, unique=True
                    ),
                ),
                ("card_address", models.CharField(blank=True, default="", max_length=300)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="PublicScreen",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=battles.models.game.new_key,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Underlay",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="battles.campaign",
                    ),
                ),
                ("webp", models.BinaryField()),
                ("width", models.PositiveSmallIntegerField()),
                ("height", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="territory",
            name="a_cell_or_a_region",
        ),
        migrations.AddField(
            model_name="campaign",
            name="places",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="campaign",
            name="underlay_key",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=32),
        ),
        migrations.AddField(
            model_name="faction",
            name="givers",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="faction",
            name="has_fought",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="faction",
            name="hidden",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="faction",
            name="met",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="faction",
            name="played_by",
            field=models.CharField(
                choices=[
                    ("players", "Its players"),
                    ("gm", "The game master"),
                    ("guard", "The computer, as a guard"),
                    ("raid", "The computer, as a raider"),
                ],
                default="players",
                max_length=8,
                verbose_name="played by",
            ),
        ),
        migrations.AddField(
            model_name="faction",
            name="stances",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="faction",
            name="treaties",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="faction",
            name="wild",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="factionday",
            name="foes",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="note",
            name="other",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notes_to_others",
                to="battles.faction",
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="settled",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="note",
            name="signed",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
        migrations.AddField(
            model_name="virtualunit",
            name="boons",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="virtualunit",
            name="disbanding",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="virtualunit",
            name="general",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="journalentry",
            name="action",
            field=models.CharField(
                choices=[
                    ("created", "Created the campaign"),
                    ("imported", "Imported the campaign"),
                    ("details", "Changed the campaign’s details"),
                    ("map", "Changed the map"),
                    ("house-rules", "Changed the house rules"),
                    ("faction-added", "Added a faction"),
                    ("faction-changed", "Changed a faction"),
                    ("faction-removed", "Removed a faction"),
                    ("link", "Replaced a faction’s link"),
                    ("general-added", "Added a general or an observer"),
                    ("general-changed", "Changed a general or an observer"),
                    ("general-removed", "Removed a general or an observer"),
                    ("generals-link", "Replaced the link of a general or an observer"),
                    ("unit-added", "Added a unit"),
                    ("unit-changed", "Changed a unit"),
                    ("unit-removed", "Removed a unit"),
                    ("cell", "Changed a cell"),
                    ("place-added", "Added a place"),
                    ("place-changed", "Changed a place"),
                    ("place-removed", "Removed a place"),
                    ("underlay", "Put a picture under the map"),
                    ("underlay-removed", "Removed the map’s picture"),
                    ("coins", "Changed a treasury"),
                    ("started", "Started the campaign"),
                    ("back-to-setup", "Went back to setting up"),
                    ("ordered", "Gave an order for a faction"),
                    ("weather", "Set the weather"),
                    ("penalty", "Set a unit’s penalty"),
                    ("decided", "Decided a request"),
                    ("treaty", "Set a treaty between two factions"),
                    ("boon", "Gave a boon"),
                    ("boon-ended", "Ended a boon"),
                    ("handed-over", "Handed over cells or units"),
                    ("shown", "Revealed cells to a faction"),
                    ("planted", "Planted a false sighting"),
                    ("map-stolen", "Gave a faction a stolen map"),
                    ("note", "Sent a note"),
                    ("schedule", "Changed the deadline"),
                    ("paused", "Paused the clock"),
                    ("resumed", "Restarted the clock"),
                    ("resolved", "Resolved the day"),
                    ("failed", "The day could not be resolved"),
                    ("computer-failed", "The computer could not give a faction’s orders"),
                    ("rolled-back", "Rolled the day back"),
                    ("ended", "Ended the campaign"),
                    ("reopened", "Reopened the campaign"),
                    ("revealed", "Revealed everything to all"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="note",
            name="topic",
            field=models.CharField(
                choices=[
                    ("message", "Message"),
                    ("coins", "Coins"),
                    ("unit", "Unit"),
                    ("rolled-back", "Rolled Back"),
                    ("to-gm", "To Gm"),
                    ("letter", "Letter"),
                    ("gift", "Gift"),
                    ("offer", "Offer"),
                    ("treaty", "Treaty"),
                    ("story", "Story"),
                    ("boon", "Boon"),
                    ("boon-ended", "Boon Ended"),
                    ("cells-gained", "Cells Gained"),
                    ("cells-lost", "Cells Lost"),
                    ("units-gained", "Units Gained"),
                    ("units-lost", "Units Lost"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="territory",
            name="terrain",
            field=models.CharField(
                blank=True,
                choices=[
                    ("land", "land"),
                    ("forest", "forest"),
                    ("water", "water"),
                    ("mountains", "mountains"),
                ],
                max_length=9,
                verbose_name="terrain",
            ),
        ),
        migrations.AddConstraint(
            model_name="territory",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("column__isnull", False),
                        ("row__isnull", False),
                        ("terrain__in", ["land", "forest", "water", "mountains"]),
                        ("column__lt", 50),
                        ("row__lt", 50),
                    ),
                    models.Q(("column", None), ("owner", None), ("row", None), ("terrain", "")),
                    _connector="OR",
                ),
                name="a_cell_or_a_region",
            ),
        ),
        migrations.AddField(
            model_name="bulletin",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bulletins",
                to="battles.campaign",
            ),
        ),
        migrations.AddField(
            model_name="general",
            name="faction",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="generals",
                to="battles.faction",
            ),
        ),
        migrations.AddField(
            model_name="publicscreen",
            name="campaign",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="public_screen",
                to="battles.campaign",
            ),
        ),
        migrations.AddConstraint(
            model_name="bulletin",
            constraint=models.UniqueConstraint(
                fields=("campaign", "day", "battle"), name="one_rumour_a_battle"
            ),
        ),
        migrations.AddConstraint(
            model_name="general",
            constraint=models.UniqueConstraint(
                fields=("faction", "number"), name="one_general_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="general",
            constraint=models.UniqueConstraint(
                fields=("faction", "name"), name="one_general_a_name"
            ),
        ),
    ]
