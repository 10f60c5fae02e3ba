"""Drop the triggers of migration 0002. The rules and services check the same things.

On SQLite they made any migration that rebuilds the unit or territory table fail.
"""

from importlib import import_module

from django.db import migrations

triggers = import_module("battles.migrations.0002_units_stand_by_the_rules")


class Migration(migrations.Migration):
    dependencies = [("battles", "0002_units_stand_by_the_rules")]
    operations = [migrations.RunPython(triggers.drop, triggers.create)]
