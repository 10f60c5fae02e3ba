"""Generals through exports, copies, rollbacks, rosters and restores."""

import json
from io import BytesIO

import pytest

from battles.errors import Unreadable
from battles.formats.sheets.reading import SheetMistakes
from battles.formats.sheets.rosters import read_roster
from battles.management.old_links import warning_about
from battles.models import General
from battles.services.campaign import generals
from battles.services.campaign.exports import export_campaign
from battles.services.campaign.imports import import_campaign
from battles.services.campaign.setup.imports import import_roster
from battles.services.campaign.setup.new import copy
from battles.services.hosting import backups, restores
from tests import drafts
from tests.admin.desk import account, march
from tests.campaigns import briefing, live, resolve, roll_back, seat
from tests.generals import appoint, phone_of


@pytest.fixture
def game(db):
    return live()


def exported(campaign):
    with export_campaign(campaign) as file:
        return file.read()


def staff(campaign):
    rows = General.objects.filter(faction__campaign=campaign)
    return {
        each.name: "observes"
        if each.observer
        else [u.name for u in each.faction.units.filter(general=each.number)]
        for each in rows
    }


def test_an_export_keeps_names_units_and_givers_but_no_link(game):
    anna, olga = appoint(game, "Anna", "red"), appoint(game, "Olga", observer=True)
    phone_of(anna).send("move", route="B2 B3 A3")
    phone_of(anna).send("scout")
    resolve(game)
    data = exported(game)
    assert not [x for each in (anna, olga) for x in (each.key, each.secret) if x.encode() in data]
    twin = import_campaign(file=BytesIO(data))
    assert staff(twin) == {"Anna": ["red"], "Olga": "observes"}
    for each in game, twin:
        roll_back(each)
    assert briefing(twin, "r").command == briefing(game, "r").command
    assert len(briefing(twin, "r").command.givers) == 2


def test_a_campaign_without_generals_is_still_version_1(game):
    march(game)
    resolve(game)
    assert json.loads(exported(game))["version"] == 1
    appoint(game, "Olga", observer=True)
    assert json.loads(exported(game))["version"] == 2


@pytest.mark.parametrize("damage", [{"faction": "x"}, {"name": "Anna"}, {"number": 999}])
def test_a_damaged_list_of_generals_is_refused(game, damage):
    appoint(game, "Anna"), appoint(game, "Boris")
    whole = json.loads(exported(game))
    whole["generals"][1] |= damage
    with pytest.raises(Unreadable, match="generals"):
        import_campaign(file=BytesIO(json.dumps(whole).encode()))


def test_a_copy_has_the_generals_of_day_one(game):
    appoint(game, "Anna", "boat")
    resolve(game)
    assert staff(copy(source=game, name="Again", placed=True, master=account())) == {
        "Anna": ["boat"]
    }


def test_a_rollback_gives_a_removed_generals_units_to_nobody(game):
    anna = appoint(game, "Anna", "red")
    resolve(game)
    generals.remove_general(seat=seat(game, "r"), key=anna.key)
    boris = appoint(game, "Boris")
    roll_back(game)
    assert briefing(game, "r").command.generals == {}
    assert phone_of(boris).send("move").status_code == 422


def roster(campaign, heading, *names):
    rows = (f"Unit {n},red,army,1,1,1,1,,{name}\n" for n, name in enumerate(names))
    text = f"{drafts.HEADINGS.strip()},{heading}\n{''.join(rows)}"
    import_roster(campaign=campaign, rows=read_roster(text), replacing=False, by="gm")


@pytest.mark.parametrize("heading", ["general", "General (opcional)", "Генерал"])
def test_a_roster_makes_its_generals(db, heading):
    campaign = drafts.shores(account())
    roster(campaign, heading, "Anna", " ANNA ", "", "—", "нет", "Boris")
    assert staff(campaign) == {"Anna": ["Unit 0", "Unit 1"], "Boris": ["Unit 5"]}


def test_a_roster_gives_an_observer_no_units(db):
    campaign = drafts.shores(account())
    appoint(campaign, "Olga", mark="red", observer=True)
    with pytest.raises(SheetMistakes, match="observer"):
        roster(campaign, "general", "Anna", "Olga")
    assert staff(campaign) == {"Olga": "observes"}


@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_a_restore_brings_no_generals_old_link_back(tmp_path):
    game, deleted = live(), live(name="Deleted")
    kept, relinked, removed = (appoint(game, name) for name in ("Kept", "Relinked", "Removed"))
    appoint(deleted, "Dora")
    backup = backups.back_up(to=tmp_path)
    generals.replace_generals_link(seat=seat(game, "r"), key=relinked.key)
    generals.remove_general(seat=seat(game, "r"), key=removed.key)
    newest = General.objects.get(name="Relinked").secret
    deleted.delete()

    named = restores.restore(backup=backup).old_links

    secrets = dict(General.objects.values_list("name", "secret"))
    assert (secrets["Kept"], secrets["Relinked"]) == (kept.secret, newest)
    assert secrets["Removed"] != removed.secret
    assert "(Dora)" in list(warning_about(named))[-1]
