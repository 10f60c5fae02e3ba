import datetime

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import battles.models.faction
import battles.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=battles.models.game.new_key,
                        editable=False,
                        max_length=32,
                        unique=True,
                        verbose_name="key",
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=40, verbose_name="name")),
                (
                    "revision",
                    models.PositiveIntegerField(default=0, editable=False, verbose_name="revision"),
                ),
                (
                    "created",
                    models.DateTimeField(
                        default=django.utils.timezone.now, editable=False, verbose_name="created"
                    ),
                ),
                (
                    "changed",
                    models.DateTimeField(
                        default=django.utils.timezone.now, editable=False, verbose_name="changed"
                    ),
                ),
            ],
            options={
                "verbose_name": "game",
                "verbose_name_plural": "games",
            },
        ),
        migrations.CreateModel(
            name="Faction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mark", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                ("colour", models.PositiveSmallIntegerField(verbose_name="colour")),
                ("treasury", models.PositiveBigIntegerField(default=0, verbose_name="coins")),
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
                ("revision", models.PositiveIntegerField(default=0)),
                ("serial", models.PositiveIntegerField(default=0)),
                ("saved", models.BooleanField(default=False)),
                ("ready", models.BooleanField(default=False)),
                ("withholding", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "faction",
                "verbose_name_plural": "factions",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                (
                    "colour",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("red", "Red"),
                            ("blue", "Blue"),
                            ("green", "Green"),
                            ("yellow", "Yellow"),
                            ("black", "Black"),
                            ("white", "White"),
                            ("purple", "Purple"),
                            ("orange", "Orange"),
                        ],
                        max_length=6,
                        verbose_name="colour",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "game_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="battles.game",
                    ),
                ),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("setup", "being set up"),
                            ("running", "running"),
                            ("ended", "ended"),
                        ],
                        default="setup",
                        max_length=8,
                        verbose_name="phase",
                    ),
                ),
                ("revealed", models.BooleanField(default=False, verbose_name="revealed to all")),
                (
                    "alphabet",
                    models.CharField(
                        choices=[("latin", "Latin: A, B, C"), ("cyrillic", "Cyrillic: А, Б, В")],
                        default="latin",
                        max_length=8,
                        verbose_name="alphabet",
                    ),
                ),
                ("width", models.PositiveSmallIntegerField(verbose_name="columns")),
                ("height", models.PositiveSmallIntegerField(verbose_name="rows")),
                ("house_rules", models.JSONField(default=dict, verbose_name="house rules")),
                ("day", models.PositiveIntegerField(default=1, verbose_name="day")),
                ("weather", models.PositiveSmallIntegerField(default=0, verbose_name="weather")),
                (
                    "time_zone",
                    models.CharField(default="UTC", max_length=64, verbose_name="time zone"),
                ),
                (
                    "at_deadline",
                    models.CharField(
                        choices=[
                            ("none", "No deadline"),
                            ("lock", "Lock the orders"),
                            ("resolve", "Resolve the day by itself"),
                        ],
                        default="none",
                        max_length=8,
                        verbose_name="at the deadline",
                    ),
                ),
                (
                    "resolve_when_ready",
                    models.BooleanField(
                        default=False, verbose_name="resolve as soon as all are ready"
                    ),
                ),
                (
                    "first_deadline",
                    models.DateTimeField(blank=True, null=True, verbose_name="first deadline"),
                ),
                (
                    "day_length",
                    models.DurationField(
                        default=datetime.timedelta(days=1), verbose_name="length of a day"
                    ),
                ),
                ("deadline", models.DateTimeField(blank=True, null=True, verbose_name="deadline")),
                (
                    "paused_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="paused at"),
                ),
                (
                    "masters",
                    models.ManyToManyField(
                        related_name="campaigns",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="game masters",
                    ),
                ),
            ],
            options={
                "verbose_name": "campaign",
                "verbose_name_plural": "campaigns",
            },
            bases=("battles.game",),
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("limit", models.CharField(max_length=20)),
                ("address", models.CharField(max_length=45)),
                ("minute", models.PositiveIntegerField(help_text="since 1970")),
                ("count", models.PositiveIntegerField(default=0)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("minute", "limit", "address"), name="one_tally")
                ],
            },
        ),
        migrations.CreateModel(
            name="Territory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("column", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("row", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "terrain",
                    models.CharField(
                        blank=True,
                        choices=[("land", "land"), ("forest", "forest"), ("water", "water")],
                        max_length=8,
                        verbose_name="terrain",
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=40, verbose_name="name")),
                (
                    "armies",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="armies"),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="territories",
                        to="battles.game",
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="territories",
                        to="battles.player",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="territories",
                        to="battles.faction",
                    ),
                ),
                (
                    "starting_owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="battles.faction",
                    ),
                ),
            ],
            options={
                "verbose_name": "territory",
                "verbose_name_plural": "territories",
            },
        ),
        migrations.CreateModel(
            name="Sighting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.PositiveIntegerField()),
                ("units", models.JSONField(null=True)),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sightings",
                        to="battles.faction",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="battles.faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="battles.territory",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="VirtualUnit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64)),
                ("name", models.CharField(max_length=40, verbose_name="name")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("army", "army"),
                            ("machine", "machine"),
                            ("ship", "ship"),
                            ("fort", "fort"),
                        ],
                        max_length=8,
                        verbose_name="kind",
                    ),
                ),
                ("age", models.PositiveIntegerField(default=0)),
                ("deployed", models.BooleanField(default=False)),
                ("attack", models.PositiveIntegerField(verbose_name="attack")),
                ("defence", models.PositiveIntegerField(verbose_name="defence")),
                ("speed", models.PositiveIntegerField(verbose_name="speed")),
                ("recon", models.PositiveIntegerField(verbose_name="recon")),
                ("wounded", models.PositiveIntegerField(default=0, verbose_name="wounded")),
                ("fought", models.BooleanField(default=False)),
                ("casualties", models.PositiveIntegerField(default=0)),
                ("scouted", models.JSONField(default=list)),
                (
                    "penalty",
                    models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="penalty"),
                ),
                (
                    "penalty_reason",
                    models.CharField(blank=True, max_length=500, verbose_name="reason"),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="units",
                        to="battles.faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="units",
                        to="battles.territory",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="units",
                        to="battles.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "unit",
                "verbose_name_plural": "units",
                "ordering": ["age", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Purchase",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("stat", models.CharField(blank=True, max_length=8)),
                ("points", models.PositiveSmallIntegerField(default=1)),
                ("means", models.CharField(default="coins", max_length=16)),
                ("deed", models.CharField(blank=True, max_length=500)),
                ("approved", models.BooleanField(null=True)),
                ("key", models.CharField(blank=True, max_length=64)),
                ("name", models.CharField(blank=True, max_length=40)),
                ("kind", models.CharField(blank=True, max_length=8)),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="purchases",
                        to="battles.faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="battles.territory",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="improvements",
                        to="battles.virtualunit",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("route", models.JSONField()),
                ("retreat", models.CharField(blank=True, max_length=16)),
                (
                    "unit",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="order",
                        to="battles.virtualunit",
                    ),
                ),
            ],
            options={
                "verbose_name": "order",
                "verbose_name_plural": "orders",
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.PositiveIntegerField()),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("message", "Message"),
                            ("coins", "Coins"),
                            ("unit", "Unit"),
                            ("rolled-back", "Rolled Back"),
                        ],
                        max_length=16,
                    ),
                ),
                ("text", models.CharField(blank=True, max_length=500)),
                ("number", models.BigIntegerField(default=0)),
                (
                    "faction",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="battles.faction",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="battles.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="JournalEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("day", models.PositiveIntegerField(verbose_name="day")),
                ("by", models.CharField(blank=True, max_length=150)),
                (
                    "action",
                    models.CharField(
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
                            ("unit-added", "Added a unit"),
                            ("unit-changed", "Changed a unit"),
                            ("unit-removed", "Removed a unit"),
                            ("cell", "Changed a cell"),
                            ("coins", "Changed a treasury"),
                            ("started", "Started the campaign"),
                            ("back-to-setup", "Went back to setting up"),
                            ("ordered", "Gave an order for a faction"),
                            ("weather", "Set the weather"),
                            ("penalty", "Set a unit’s penalty"),
                            ("decided", "Decided a request"),
                            ("note", "Sent a note"),
                            ("schedule", "Changed the deadline"),
                            ("paused", "Paused the clock"),
                            ("resumed", "Restarted the clock"),
                            ("resolved", "Resolved the day"),
                            ("failed", "The day could not be resolved"),
                            ("rolled-back", "Rolled the day back"),
                            ("ended", "Ended the campaign"),
                            ("reopened", "Reopened the campaign"),
                            ("revealed", "Revealed everything to all"),
                        ],
                        max_length=16,
                    ),
                ),
                ("subject", models.CharField(blank=True, max_length=500)),
                ("changes", models.JSONField(default=dict)),
                ("reason", models.CharField(blank=True, max_length=500, verbose_name="reason")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="journal",
                        to="battles.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="faction",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="factions",
                to="battles.campaign",
            ),
        ),
        migrations.CreateModel(
            name="Day",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="day")),
                ("resolved", models.DateTimeField(default=django.utils.timezone.now)),
                ("undone", models.BooleanField(default=False)),
                ("record", models.JSONField()),
                ("events", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="days",
                        to="battles.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "game_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="battles.game",
                    ),
                ),
                (
                    "watch_key",
                    models.CharField(
                        default=battles.models.game.new_key,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                (
                    "attackers",
                    models.PositiveIntegerField(null=True, verbose_name="attacking armies"),
                ),
                (
                    "defenders",
                    models.PositiveIntegerField(null=True, verbose_name="defending armies"),
                ),
                ("attack_choice", models.PositiveSmallIntegerField(default=3)),
                ("defence_choice", models.PositiveSmallIntegerField(default=3)),
                ("keep", models.PositiveIntegerField(default=1)),
                ("must_move", models.PositiveSmallIntegerField(default=0)),
                ("moved_in", models.PositiveIntegerField(default=0)),
                ("most_defence_dice", models.PositiveSmallIntegerField(default=2)),
                ("defence_bonus", models.SmallIntegerField(default=0)),
                ("attack_bonus", models.SmallIntegerField(default=0)),
                ("ties_to_attacker", models.BooleanField(default=False)),
                ("secret", models.CharField(editable=False, max_length=64)),
                ("first_seal", models.CharField(max_length=64)),
                ("phrases", models.CharField(blank=True, max_length=64)),
                ("last_hash", models.CharField(max_length=64, verbose_name="newest hash")),
                ("roll_count", models.PositiveIntegerField(default=0, verbose_name="rolls")),
                ("entry_count", models.PositiveIntegerField(default=0)),
                ("voidable", models.PositiveIntegerField(null=True)),
                ("redrawn", models.PositiveIntegerField(default=0)),
                (
                    "attacker",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="battles.player",
                    ),
                ),
                (
                    "defender",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="battles.player",
                    ),
                ),
                (
                    "origin",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="battles.territory",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="battles.territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "dice table",
                "verbose_name_plural": "dice tables",
            },
            bases=("battles.game",),
        ),
        migrations.AddField(
            model_name="player",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="players",
                to="battles.table",
            ),
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveIntegerField(verbose_name="revision")),
                ("event", models.JSONField()),
                ("hash", models.CharField(max_length=64, verbose_name="hash")),
                ("voided", models.BooleanField(default=False, verbose_name="voided")),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="battles.table",
                        verbose_name="dice table",
                    ),
                ),
            ],
            options={
                "verbose_name": "dice log entry",
                "verbose_name_plural": "dice rolls",
            },
        ),
        migrations.AddConstraint(
            model_name="territory",
            constraint=models.UniqueConstraint(
                fields=("game", "row", "column"), name="one_cell_a_place"
            ),
        ),
        migrations.AddConstraint(
            model_name="territory",
            constraint=models.UniqueConstraint(
                condition=models.Q(("name", ""), _negated=True),
                fields=("game", "name"),
                name="one_region_a_name",
            ),
        ),
        migrations.AddConstraint(
            model_name="territory",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("column__isnull", False),
                        ("row__isnull", False),
                        ("terrain__in", ["land", "forest", "water"]),
                        ("column__lt", 50),
                        ("row__lt", 50),
                    ),
                    models.Q(("column", None), ("owner", None), ("row", None), ("terrain", "")),
                    _connector="OR",
                ),
                name="a_cell_or_a_region",
            ),
        ),
        migrations.AddConstraint(
            model_name="sighting",
            constraint=models.UniqueConstraint(
                fields=("faction", "territory"), name="one_sighting_a_cell"
            ),
        ),
        migrations.AddConstraint(
            model_name="purchase",
            constraint=models.UniqueConstraint(
                fields=("faction", "number"), name="one_purchase_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="purchase",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("points__gte", 1),
                        ("stat__in", ["attack", "defence", "speed", "recon"]),
                        ("territory", None),
                        ("unit__isnull", False),
                    ),
                    models.Q(
                        ("kind__in", ["army", "machine", "ship", "fort"]),
                        ("territory__isnull", False),
                        ("unit", None),
                    ),
                    _connector="OR",
                ),
                name="improves_or_raises",
            ),
        ),
        migrations.AddConstraint(
            model_name="order",
            constraint=models.CheckConstraint(
                condition=models.Q(("retreat__in", ["", "with-wounded", "without-wounded"])),
                name="a_march_or_a_retreat",
            ),
        ),
        migrations.AddConstraint(
            model_name="order",
            constraint=models.CheckConstraint(
                condition=models.Q(("route", []), _negated=True), name="a_route_has_a_step"
            ),
        ),
        migrations.AddConstraint(
            model_name="virtualunit",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="one_unit_a_key"),
        ),
        migrations.AddConstraint(
            model_name="virtualunit",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind__in", ["army", "machine", "ship"]), ("deployed", True)),
                fields=("territory",),
                name="one_mobile_a_cell",
            ),
        ),
        migrations.AddConstraint(
            model_name="virtualunit",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "fort"), ("deployed", True)),
                fields=("territory",),
                name="one_fort_a_cell",
            ),
        ),
        migrations.AddConstraint(
            model_name="virtualunit",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind", "fort"),
                    models.Q(
                        ("kind__in", ["army", "machine", "ship"]),
                        ("attack__gte", 1),
                        ("recon__gte", 1),
                        ("speed__gte", 1),
                    ),
                    _connector="OR",
                ),
                name="stats_at_least_the_least",
            ),
        ),
        migrations.AddConstraint(
            model_name="virtualunit",
            constraint=models.CheckConstraint(
                condition=models.Q(("penalty__lte", 3)), name="penalty_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="faction",
            constraint=models.UniqueConstraint(
                fields=("campaign", "mark"), name="one_faction_a_mark"
            ),
        ),
        migrations.AddConstraint(
            model_name="faction",
            constraint=models.UniqueConstraint(
                fields=("campaign", "name"), name="one_faction_a_name"
            ),
        ),
        migrations.AddConstraint(
            model_name="faction",
            constraint=models.UniqueConstraint(
                fields=("campaign", "colour"), name="one_faction_a_colour"
            ),
        ),
        migrations.AddConstraint(
            model_name="faction",
            constraint=models.CheckConstraint(
                condition=models.Q(("colour__lt", 26)), name="colour_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="day",
            constraint=models.UniqueConstraint(
                condition=models.Q(("undone", False)),
                fields=("campaign", "number"),
                name="a_day_passes_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="campaign",
            constraint=models.CheckConstraint(
                condition=models.Q(("height__range", (1, 50)), ("width__range", (1, 50))),
                name="map_within_limits",
            ),
        ),
        migrations.AddConstraint(
            model_name="campaign",
            constraint=models.CheckConstraint(
                condition=models.Q(("weather__lte", 3)), name="weather_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="campaign",
            constraint=models.CheckConstraint(
                condition=models.Q(("day__gte", 1)), name="days_count_from_one"
            ),
        ),
        migrations.AddConstraint(
            model_name="campaign",
            constraint=models.CheckConstraint(
                condition=models.Q(("revealed", False), ("phase", "ended"), _connector="OR"),
                name="revealed_only_at_the_end",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(("attackers__range", (1, 10000)), ("defenders__lte", 10000)),
                name="armies_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("must_move", 0),
                    models.Q(("defenders", 0), ("must_move__lt", models.F("attackers"))),
                    _connector="OR",
                ),
                name="moving_in_leaves_an_army",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(("origin", models.F("target")), _negated=True),
                name="origin_is_not_target",
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("table", "name"), name="one_player_a_name"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("table", "revision"), name="one_entry_a_revision"
            ),
        ),
    ]
