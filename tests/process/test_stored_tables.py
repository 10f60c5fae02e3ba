"""Three dice tables as version 1.0 stored them. The fixture is never made again."""

import json

import pytest

from tests.process.test_stored_data import install

PLAY_ON = """
import json
from battles.models import Table
from battles.rules.dice.audit import Log, audit
from battles.services.combat import Seen
from battles.services.dice import conquest, history, seals

named = Table.objects.get(name="named")
conquest.press_on(seen=Seen(named.key, named.revision), moving=4)
seals.reseal_all()
print(json.dumps({
    table.name: [
        table.edition,
        table.options.differences(),
        audit(Log(table.first_seal, list(history.links_of(table)), table.last_hash)).recomputed,
        [[e.roll_count, len(e.brief["rolls"])] for e in table.entries.filter(roll_count__gt=0)],
        list(table.territories.order_by("name").values_list("name", "holder__name", "armies")),
    ]
    for table in Table.objects.all()
}))
"""


@pytest.mark.sqlite
def test_tables_keep_their_options_names_and_rolls(installation):
    install(installation, "database-1-tables.sqlite3.gz")
    installation.run("migrate")
    bunker = {"defence_dice": 3, "defence_bonus": 1, "ties_to_attacker": True}
    assert json.loads(installation.shell(PLAY_ON)) == {
        "three dice": ["risiko", {"defence_dice": 3}, 62, [[62, 50]], []],
        "bunker": ["own", bunker, 1, [[1, 1]], []],
        "named": ["classic", {}, 1, [[1, 1]], [["Brasil", "Blue", 4], ["Perú", "Blue", 16]]],
    }
