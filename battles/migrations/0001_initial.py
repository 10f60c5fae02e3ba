import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import battles.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = []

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
            ],
            options={
                "verbose_name": "territory",
                "verbose_name_plural": "territories",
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
                condition=models.Q(("name", ""), _negated=True),
                fields=("game", "name"),
                name="one_region_a_name",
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
