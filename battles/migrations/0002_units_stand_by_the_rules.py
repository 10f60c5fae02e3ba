"""Two rules span rows, so triggers hold them: a unit suits its terrain, and a cell has one faction.

SQLite drops a table's triggers when a migration rebuilds it. A migration that alters either table
must run `drop` before and `create` after.
"""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

UNITS, CELLS = "battles_virtualunit", "battles_territory"

MISPLACED_UNIT = f"""NEW.deployed AND (
    EXISTS (
        SELECT 1 FROM {CELLS}
        WHERE id = NEW.territory_id AND (terrain = 'water') <> (NEW.kind = 'ship')
    ) OR EXISTS (
        SELECT 1 FROM {UNITS}
        WHERE territory_id = NEW.territory_id AND deployed AND faction_id <> NEW.faction_id
    )
)"""
STRANDED_UNIT = f"""EXISTS (
    SELECT 1 FROM {UNITS}
    WHERE territory_id = NEW.id AND deployed AND (kind = 'ship') <> (NEW.terrain = 'water')
)"""
TRIGGERS = {
    "new_unit_stands_by_the_rules": (f"INSERT ON {UNITS}", MISPLACED_UNIT),
    "unit_stands_by_the_rules": (f"UPDATE ON {UNITS}", MISPLACED_UNIT),
    "terrain_suits_its_units": (f"UPDATE OF terrain ON {CELLS}", STRANDED_UNIT),
}

CREATE = {
    "sqlite": [
        "CREATE TRIGGER {name} AFTER {event} WHEN {broken} BEGIN SELECT RAISE(ABORT, '{name}'); END"
    ],
    "postgresql": [
        """CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF {broken} THEN RAISE check_violation USING MESSAGE = '{name}'; END IF;
            RETURN NULL;
        END $$""",
        "CREATE TRIGGER {name} AFTER {event} FOR EACH ROW EXECUTE FUNCTION {name}()",
    ],
}
DROP = {"sqlite": "DROP TRIGGER {name}", "postgresql": "DROP FUNCTION {name} CASCADE"}


def create(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for name, (event, broken) in TRIGGERS.items():
        for statement in CREATE[editor.connection.vendor]:
            editor.execute(statement.format(name=name, event=event, broken=broken))


def drop(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for name in TRIGGERS:
        editor.execute(DROP[editor.connection.vendor].format(name=name))


class Migration(migrations.Migration):
    dependencies = [("battles", "0001_initial")]
    operations = [migrations.RunPython(create, drop)]
