from django.db import migrations, models


class Migration(migrations.Migration):
    operations = [
        migrations.CreateModel(
            "Counter",
            [
                ("id", models.BigAutoField(primary_key=True)),
                ("value", models.IntegerField(default=0)),
            ],
        ),
        migrations.RunSQL("INSERT INTO baseline_counter (value) VALUES (0)"),
    ]
