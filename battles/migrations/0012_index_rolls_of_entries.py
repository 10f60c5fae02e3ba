from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("battles", "0011_points_asked"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["table", "revision", "roll_count"], name="rolls_an_entry"),
        ),
    ]
