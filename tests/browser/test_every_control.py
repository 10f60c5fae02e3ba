"""Every button and link on every page, with JavaScript on. A new one is covered by itself.

A script error or an exception in the server fails the test through its fixtures.
"""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from battles.models import AtDeadline, Campaign
from battles.rules.campaign.board import Cell
from battles.rules.campaign.places import Place
from battles.services.campaign.links import link
from battles.services.campaign.places import name_place
from battles.services.campaign.public_screen import path_of, switch_on
from tests.admin.desk import PASSWORD, account, ask, march
from tests.browser.crawler import Crawler, all_routes
from tests.browser.desk.gm import GameMaster
from tests.campaigns import faction, live, resolve
from tests.drafts import HEADINGS, SHORES, enrol, shores
from tests.tables import Seat, table_where
from tests.views.campaign.phones import Phone

SAMPLES = {
    "attackers": "9",
    "defenders": "5",
    "phrase": "Luck",
    "name": "Sample",
    "route": "C2",
    "cell": "A2",
    "deed": "A speech",
    "coins": "3",
    "username": "gm",
    "password": PASSWORD,
    "reason": "A ruling",
    "text": "A note",
}
NEED_NOT_BE_REACHED = [
    r"\b(poll|pulse|chance|picker|war)/$",  # scripts fetch these, after news, typing or Play
    r"/(map/undo|clock/correct)/$",  # these take only a POST, from a form that is seldom on show
    r"^favicon",
    r"^underlay/|/picture/remove/$",  # these need a picture, and the samples have no file
    r"^admin/r/",  # always a 404
]
NOTES_THAT_IT_WAS_SHOWN = "battles.admin.setup.cards.cards"  # a card may be photographed
REFUSED = 422


def samples(address):
    roster = f"{HEADINGS}Riders,red,army,5,8,3,2,B2"
    return SAMPLES | {"pasted": roster if "/units/" in address else SHORES}


def on_day_two():
    """With a report, a rumour, a clock that runs, a march into battle, a request and a message."""
    campaign = live()
    march(campaign)
    name_place(campaign=campaign, cell=Cell(2, 2), place=Place("Ford", 1, 2), by="gm")
    resolve(campaign)
    march(campaign)
    ask(campaign)
    Phone(campaign).send("write")
    tonight = timezone.now() + timedelta(hours=9)
    Campaign.objects.update(at_deadline=AtDeadline.LOCK, deadline=tonight)
    return campaign


def dice(crawler):
    long = Seat(table_where()).battle(900, 900, "blitz")
    for _ in range(60):
        long.battle(30, 30)
    conquered = Seat(table_where()).battle(900, 200, "blitz")
    for address in ["/", long.address, conquered.address, "/odds/"]:
        crawler.add(address)
    for seat in [long, conquered]:
        crawler.add(f"/watch/{seat.table.watch_key}/")


def campaign(crawler):
    running = on_day_two()
    screen = path_of(switch_on(campaign=running))
    for address in [link(faction(running, "r")), screen, "/clash/", "/rules/", "/join/"]:
        crawler.add(address)


def desk(crawler):
    running = on_day_two()
    master = account("gm", running, is_superuser=True)
    draft = shores(master)
    enrol(draft, "red", "Guard")
    enrol(draft, "blue", "Watch", "E1")
    Seat(table_where()).battle(9, 5)
    crawler.add("/admin/welcome/used-up/")  # which leads to signing in
    GameMaster(crawler.page).sign_in(master)
    for each in [running, draft]:
        crawler.add(reverse("admin:desk_day", args=[each.pk]))
    on_day_one = live()
    master.campaigns.add(on_day_one)
    crawler.add(reverse("admin:desk_more", args=[on_day_one.pk]))
    crawler.add("/admin/auth/user/")  # Django's own pages, to which the desk does not lead
    crawler.add("/admin/invitation/1/used-up/")
    crawler.add(reverse("desk_choose_password", query={"first": 1}))


def part_of(route):
    parts = {"battles.views.dice.": dice, "battles.views.campaign.": campaign}
    return next((part for start, part in parts.items() if route.view.startswith(start)), desk)


def rolls_in(rows):
    return sum(row.get("roll_count", 0) for model in rows for row in model)


def faults_of(press):
    # The samples do not suit every form, so a form that needed them may be refused with a reason.
    if set(press.failures) - ({REFUSED} if press.had_blanks and press.alerted else set()):
        yield f"{press} got status {press.failures}"
    only_opens = press.control.only_opens and press.control.route.view != NOTES_THAT_IT_WAS_SHOWN
    if only_opens and press.rows_after != press.rows_before:
        yield f"{press} changed a game"
    rolled = rolls_in(press.rows_after) > rolls_in(press.rows_before)
    if rolled and not re.match("Roll|Blitz", press.control.label):
        yield f"{press} rolled the dice"


@pytest.mark.sqlite
@pytest.mark.parametrize("part", [dice, campaign, desk])
def test_every_button_and_link_works(new_phone, site, part):
    phone = new_phone(reduced_motion="reduce")
    crawler = Crawler(phone, site, explores=lambda route: part_of(route) is part, samples=samples)
    part(crawler)

    faults = []
    for press in crawler.presses():
        print(press, press.failures)  # pytest shows these if the walk breaks off
        faults += faults_of(press)

    faults += [f"{control} was not there again" for control in crawler.found - crawler.pressed]
    faults += [
        f"nothing led to /{route.pattern}"
        for route in set(all_routes()) - crawler.routes
        if route.is_ours and part_of(route) is part
        if not re.search("|".join(NEED_NOT_BE_REACHED), route.pattern)
    ]
    assert not faults, "\n".join(faults)
