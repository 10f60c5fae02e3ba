"""Every form that writes, filled in as a page draws it. `test_receipts.py` sends each of them.

An entry prepares a game, opens a page, and returns the `Tap` that is about to be made.
"""

from datetime import timedelta
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from battles.admin.hosting.password import CAME_BY_LINK
from battles.formats.underlay import read_picture
from battles.models import Campaign
from battles.rules.campaign.board import Cell
from battles.rules.campaign.places import Place
from battles.services.campaign import phases, public_screen
from battles.services.campaign.places import name_place
from battles.services.campaign.underlay import set_underlay
from tests import drafts
from tests.admin.desk import PASSWORD, Desk, account, ask, march, soup, submission
from tests.campaigns import faction, fresh, live, resolve
from tests.generals import appoint
from tests.long_campaigns import exported
from tests.pictures import halves, saved
from tests.tables import Seat, name_table, table_where
from tests.views.campaign.phones import Phone

HOUR = timedelta(hours=1)
NEW_PASSWORD = "four words at least"


class Tap(NamedTuple):
    client: Client
    page: str  # the address of the page that the form is on
    address: str
    fields: dict


def tap(client, page, button, **typed):
    return Tap(client, page.location, *submission(page, button, **typed))


def visit(client, address):
    reply = client.get(address, follow=True)
    page = soup(reply)
    page.location = reply.wsgi_request.get_full_path()
    return page


# The dice table


def blank():
    return Seat()


def in_battle():
    return Seat(table_where()).battle(9, 9)


def conquered():
    return Seat(table_where(1, dice=(3, 1))).battle(9, 1)


def moved_in():
    return conquered().press("move", armies=4)


def named():
    return Seat(name_table(table_where(), {"Peru": ("Ana", 9), "Brazil": ("Boris", 4)}))


def in_legacy():
    seat = in_battle()
    Seat(f"{seat.address}edition/").submit(edition="legacy")
    return seat.open()


def at_table(start, action, **typed):
    """`{Name}` in the action or a field stands for the id of that territory or player."""

    def prepare():
        seat = start()
        rows = [*seat.table.territories.all(), *seat.table.players.all()] if start is named else []
        ids = {row.name: row.pk for row in rows}
        fields = seat.values | {name: str(each).format_map(ids) for name, each in typed.items()}
        return Tap(seat.client, seat.address, *seat.form(action.format_map(ids), **fields))

    return prepare


def beside_table(address, button, start=named, **typed):
    def prepare():
        seat = start()
        peru = seat.table.territories.filter(name="Peru").values_list("pk", flat=True).first()
        page = visit(seat.client, seat.address + address.format(Peru=peru))
        return tap(seat.client, page, button, **typed)

    return prepare


def fill_in_the_ledger():
    seat = named()
    page = visit(seat.client, f"{seat.address}names/")
    return tap(
        seat.client, page, "Save owners", **{page.select(".ledger [inputmode]")[0]["name"]: 7}
    )


ARMIES = {"attackers": 9, "defenders": 9}
TABLE = {
    "first roll": at_table(blank, "roll", **ARMIES),
    "share": at_table(blank, "share", **ARMIES),
    "names": at_table(blank, "names", **ARMIES),
    "edition": at_table(blank, "edition", **ARMIES),
    "roll": at_table(in_battle, "roll"),
    "blitz": at_table(in_battle, "blitz"),
    "set": at_table(in_battle, "set", attackers=20),
    "edit": at_table(in_battle, "edit", attackers=20),
    "void": at_table(in_battle, "void"),
    "phrase": at_table(in_battle, "phrase", phrase="Luck"),
    "reveal": at_table(in_battle, "reveal"),
    "move": at_table(conquered, "move", armies=4),
    "press on": at_table(conquered, "press_on", armies=4),
    "take back": at_table(moved_in, "take_back"),
    "new origin": at_table(moved_in, "new_origin"),
    "new target": at_table(moved_in, "new_target"),
    "marker": at_table(in_legacy, "marker?side=defence&marker=bunker&count=1"),
    "pick": at_table(named, "pick?origin={Peru}"),
    "own": at_table(named, "own?territory={Ural}&owner={Ana}"),
    "choose": at_table(named, "choose", origin="{Peru}", attacker="{Ana}"),
    "add a player": beside_table("names/", "Add the player", name="Eve"),
    "add territories": beside_table("names/", "Add these", names="Atlantis"),
    "add the classic ones": beside_table("names/", "Add the classic", in_battle),
    "owners and armies": fill_in_the_ledger,
    "remove a territory": beside_table("names/?territory={Peru}", "Remove"),
    "choose an edition": beside_table("edition/", "Use these", edition="legacy"),
}


# Campaigns to start from


def running():
    """Red attacks, and has asked for points. There is a deadline."""
    campaign, deadline = live(), timezone.now() + HOUR
    march(campaign)
    ask(campaign)
    Campaign.objects.update(at_deadline="lock", deadline=deadline, first_deadline=deadline)
    return campaign


def on_day_two():
    resolve(campaign := running())
    return campaign


def written_to():
    Phone(campaign := running()).send("write")
    return campaign


def with_news():
    public_screen.publish(campaign=(campaign := running()), text="A feast")
    return campaign


def paused():
    campaign = running()
    Campaign.objects.update(paused_at=timezone.now())
    return campaign


def after_a_fast_clock():
    campaign = on_day_two()
    campaign.journal.update(at=timezone.now() + 8 * HOUR)
    Campaign.objects.update(day_length=HOUR, deadline=timezone.now() + 10 * HOUR)
    return campaign


def ended():
    phases.end(campaign=(campaign := live()), revision=fresh(campaign).revision, by="gm")
    return campaign


def drafted():
    """It could start. It has a second GM, and there is a third account."""
    campaign = drafts.shores(account("founder"))
    drafts.enrol(campaign, "red", "Guard", "A1")
    account("third")
    return campaign


def with_a_unit_to_place():
    drafts.enrol(campaign := drafted(), "red", "Reserve")
    return campaign


def with_a_place():
    name_place(campaign=(campaign := live()), cell=Cell(0, 0), place=Place("Ford"), by="gm")
    return campaign


def with_a_picture():
    set_underlay(campaign=(campaign := live()), picture=read_picture(saved(halves())), by="gm")
    return campaign


def roomy():
    return drafts.blank(account("founder"), width=10, height=10)


# A faction's phone, and a GM who stands in for it


def of_a_general(button, **typed):
    def on_a_phone():
        phone = Phone(campaign := running())
        page = visit(phone.client, f"{phone.home}generals/?who={appoint(campaign, 'Anna').key}")
        return tap(phone.client, page, button, **typed)

    return on_a_phone


def order(query, button, start=running, **typed):
    def on_a_phone():
        campaign = start()
        phone = Phone(campaign, campaign.factions.first().mark)
        return tap(phone.client, visit(phone.client, phone.home + query), button, **typed)

    def standing_in():
        desk = Desk(campaign := start())
        page = desk.visit(desk.address("stand_in", campaign.factions.first().pk) + query)
        return tap(desk.client, page, button, **typed)

    return {"phone": on_a_phone, "stand-in": standing_in}


GENERALS = {
    **order("generals/", "Make the link", name="Anna"),
    "units": of_a_general("Save", units="red"),
    "link": of_a_general("Replace the link"),
    "remove": of_a_general("Remove them"),
}
ORDERS = {
    "place": order("?show=unit&unit=red~1", "Place it", drafted, cell="B1"),
    "move": order("?show=unit&unit=red", "Save the route", route="A2"),
    "hold": order("?show=unit&unit=red", "Hold the cell"),
    "scout": order("?show=scout&unit=red&cell=D3", "Look at"),
    "improve": order("?show=improve&unit=red", "Save the order"),
    "raise": order("?show=raise", "Save the order", name="Levy", cell="A2"),
    "cancel": order("?show=treasury", "Cancel"),
    "withhold": order("?show=treasury", "Withhold"),
    "disband": order("?show=unit&unit=red", "Disband"),
    "stance": order("?show=treaties", "Offer peace"),
    "give": order("?show=gift&to=b&coins=2", "Give"),
    "write": order("?show=messages&to=b", "Send", text="Hello"),
    "ready": order("", "We are ready"),
}


# The desk


def at_desk(start, page, button, *parts, query="", first=None, **typed):
    """`first` is a button to press before, with what is typed for it."""

    def prepare():
        desk = Desk(campaign := start())
        found = [each(campaign) if callable(each) else each for each in parts]
        shown = desk.visit(page if page.startswith("/") else desk.address(page, *found) + query)
        if first:
            shown = desk.press(shown, first[0], **first[1])
        return tap(desk.client, shown, button, **typed)

    return prepare


def red(campaign):
    return faction(campaign, "r").pk


def red_army(campaign):
    return campaign.units.get(key="red").pk


def put_a_picture():
    file = SimpleUploadedFile("world.png", saved(halves()))
    return at_desk(live, "underlay", "Use this picture", picture=file)()


def import_a_campaign():
    desk = Desk(campaign := on_day_two())
    page = desk.visit("/admin/battles/campaign/import/")
    return tap(desk.client, page, "Import", file=SimpleUploadedFile("a.json", exported(campaign)))


NEW = "/admin/battles/campaign/new/"
WRITTEN = {"text": "red B2"}
PREVIEW, WHY = "?preview=1", {"reason": "Why"}
MAP = "Preview", {"pasted": "land Red,water\nland,land Blue"}
ROSTER = "Preview", {"pasted": drafts.HEADINGS + "Spy,Red,army,1,1,1,1,"}
DESK = {
    "create": at_desk(live, NEW, "Create", name="Summer"),
    "copy": at_desk(live, NEW, "Make the copy", name="Again"),
    "demo": at_desk(live, NEW, "Try the demo"),
    "import": import_a_campaign,
    "details": at_desk(drafted, "details", "Save", name="Autumn", width=6),
    "add a GM": at_desk(drafted, "details", "Add the game master", username="third"),
    "remove a GM": at_desk(drafted, "details", "Remove"),
    "paint": at_desk(drafted, "map", "Save the map", cells="C1"),
    "add a brush": at_desk(drafted, "map", "+"),
    "undo": at_desk(drafted, "map", "Undo the last", first=("Save the map", {"cells": "C1"})),
    "random map": at_desk(roomy, "generate", "Use this map", query="?landscape=mainland"),
    "map from a sheet": at_desk(drafted, "import_map", "Use this map", first=MAP),
    "units from a sheet": at_desk(drafted, "import_roster", "Save these", first=ROSTER),
    "picture": put_a_picture,
    "remove the picture": at_desk(with_a_picture, "underlay", "Remove it"),
    "add a place": at_desk(running, "places", "Add the place", cell="B2", name="Ford"),
    "change a place": at_desk(with_a_place, "place", "Save", 0, 0, income=3),
    "remove a place": at_desk(with_a_place, "place", "Remove", 0, 0),
    "add a faction": at_desk(drafted, "factions", "Add the faction", name="Green"),
    "change a faction": at_desk(drafted, "factions", "Save", coins=5),
    "add a late faction": at_desk(live, "factions", "Add the faction", name="Green"),
    "remove a faction": at_desk(drafted, "factions", "Remove Red"),
    "replace a link": at_desk(drafted, "factions", "Replace the link"),
    "add a starting unit": at_desk(drafted, "units", "Add the unit", name="Levy"),
    "change a starting unit": at_desk(drafted, "unit", "Save", "red~1", cell="B1"),
    "remove a starting unit": at_desk(drafted, "unit", "Remove", "red~1"),
    "place the rest": at_desk(with_a_unit_to_place, "units", "Place the rest"),
    "house rules": at_desk(drafted, "rules", "Save", upkeep=3),
    "cards printed": at_desk(drafted, "cards", "I have printed"),
    "start": at_desk(drafted, "setup", "Start"),
    "weather": at_desk(running, "day", "2"),
    "decide": at_desk(running, "day", "Approve", points=1),
    "penalty": at_desk(running, "day", "Set the penalty", query=PREVIEW, penalty=1, **WHY),
    "resolve": at_desk(running, "day", "Resolve", query=PREVIEW),
    "cell": at_desk(running, "edit_cell", "Save", query="?cell=C1", terrain="water", **WHY),
    "add a unit": at_desk(running, "reinforce", "Save", name="Levy", cell="A2", **WHY),
    "change a unit": at_desk(running, "correct_unit", "Save the unit", red_army, cell="A2", **WHY),
    "remove a unit": at_desk(running, "correct_unit", "Remove the unit", red_army, **WHY),
    "live event": at_desk(
        running, "live_event", "Give the boon", cells="B1", name="Luck", attack=1, **WHY
    ),
    "a unit's penalty": at_desk(running, "correct_unit", "Set the", red_army, penalty=1, **WHY),
    "coins": at_desk(running, "affairs", "Save the coins", red, coins=5, **WHY),
    "written orders": at_desk(
        running, "written_orders", "Save", first=("Show", WRITTEN), **WRITTEN
    ),
    "note": at_desk(running, "notes", "Send", text="Rain"),
    "answer": at_desk(written_to, "day", "Send the answer", text="Yes"),
    "treaty": at_desk(running, "treaties", "Set the treaty"),
    "the screen's link": at_desk(running, "public_screen", "Make its link"),
    "replace the screen's link": at_desk(with_news, "public_screen", "Replace the link"),
    "news": at_desk(running, "public_screen", "Publish", text="A feast"),
    "take news down": at_desk(with_news, "public_screen", "Take down"),
    "rumour": at_desk(on_day_two, "day", "Publish", text="Smoke"),
    "pass a rumour over": at_desk(on_day_two, "day", "Pass over"),
    "deadlines": at_desk(running, "clock", "Save", resolve_when_ready="on"),
    "extend": at_desk(running, "day", "+10 min"),
    "pause": at_desk(running, "day", "Pause"),
    "restart": at_desk(paused, "day", "Restart"),
    "correct the deadline": at_desk(after_a_fast_clock, "day", "Move it to"),
    "roll back": at_desk(on_day_two, "roll_back", "Roll back"),
    "back to setting up": at_desk(running, "back_to_setup", "Go back"),
    "end": at_desk(running, "end", "End"),
    "reveal": at_desk(ended, "reveal", "Reveal"),
    "reopen": at_desk(ended, "reopen", "Reopen"),
    "delete": at_desk(running, "delete", "Delete for good", sure="on"),
}


# The server's own pages


def as_host(address, button, /, first=None, **typed):
    """`{other}` in the address stands for the id of another account."""

    def prepare():
        other, desk = account("other"), Desk(live(), "host")
        desk.campaign.masters.update(is_superuser=True)
        session = desk.client.session
        session[CAME_BY_LINK] = True
        session.save()
        page = desk.visit(address.format(other=other.pk))
        if first:
            page = desk.press(page, first, action="delete_selected", _selected_action=other.pk)
        return tap(desk.client, page, button, **typed)

    return prepare


ACCOUNTS = "/admin/auth/user/"
SET = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
RESET = {f"new_{name}": each for name, each in SET.items()}
HOST = {
    "add an account": as_host(f"{ACCOUNTS}add/", "Save", username="new", **SET),
    "change an account": as_host(ACCOUNTS + "{other}/change/", "Save", username="renamed"),
    "an account's password": as_host(ACCOUNTS + "{other}/password/", "Change password", **SET),
    "delete an account": as_host(ACCOUNTS + "{other}/delete/", "Delete for good"),
    "delete ticked accounts": as_host(ACCOUNTS, "Delete for good", first="Go"),
    "add a GM": as_host("/admin/masters/", "Add, and", name="Ana"),
    "a GM's rights": as_host("/admin/masters/{other}/", "Save", is_superuser="on"),
    "a GM's new link": as_host("/admin/masters/{other}/", "Make a new link"),
    "own password": as_host("/admin/password_change/", "Save", old_password=PASSWORD, **RESET),
    "first password": as_host("/admin/password/", "Save the password", **RESET),
    "address": as_host("/admin/phones/", "Use this address", address="10.8.0.2"),
    "backup": as_host("/admin/backups/", "Back up"),
}

WRITES = {
    **{f"table: {name}": each for name, each in TABLE.items()},
    **{f"{by}: {name}": each for name, ways in ORDERS.items() for by, each in ways.items()},
    **{f"generals: {name}": each for name, each in GENERALS.items()},
    **{f"desk: {name}": each for name, each in DESK.items()},
    **{f"host: {name}": each for name, each in HOST.items()},
}
