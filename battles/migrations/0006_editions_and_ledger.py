"""A table's edition, markers and undo; revisions wide enough to jump after a restore."""

from django.db import migrations, models

import battles.models.game


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0005_notes_say_what_changed"),
    ]

    operations = [
        migrations.CreateModel(
            name="Reseal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("salt", models.CharField(default=battles.models.game.new_key, max_length=32)),
                ("revision", models.PositiveBigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="entry",
            name="abridged",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="roll_count",
            field=models.PositiveIntegerField(default=0, verbose_name="rolls"),
        ),
        migrations.AddField(
            model_name="table",
            name="attack_changed",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="attack_markers",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="table",
            name="before_conquest",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="table",
            name="before_move",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="table",
            name="defence_changed",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="defence_markers",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="table",
            name="edition",
            field=models.CharField(default="classic", max_length=16),
        ),
        migrations.AddField(
            model_name="table",
            name="last_logged",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="last_rolled",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="log_version",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="table",
            name="other_options",
            field=models.JSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="entry",
            name="revision",
            field=models.PositiveBigIntegerField(verbose_name="revision"),
        ),
        migrations.AlterField(
            model_name="game",
            name="revision",
            field=models.PositiveBigIntegerField(
                default=0, editable=False, verbose_name="revision"
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="redrawn",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="table",
            name="voidable",
            field=models.PositiveBigIntegerField(null=True),
        ),
    ]
