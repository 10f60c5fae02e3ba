import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0012_index_rolls_of_entries"),
    ]

    operations = [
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
                    ("treaty", "Treaty"),
                ],
                max_length=16,
            ),
        ),
    ]
