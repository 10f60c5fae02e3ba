"""The public screen shows what everyone may know, and nothing else."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from battles.formats.underlay import read_picture
from battles.models import AtDeadline
from battles.rules.campaign.board import Cell
from battles.rules.campaign.places import Place
from battles.services.campaign import phases, places, public_screen, schedule, underlay
from battles.services.campaign.setup.factions import add_faction
from battles.views.campaign.public_screen import ScreenFeed
from tests.admin.desk import march, soup, words
from tests.campaigns import FRONTIER, fresh, live, resolve, roll_back
from tests.pictures import halves, saved
from tests.views.campaign.council import bind
from tests.views.campaign.test_secrecy import OTHER, stir

pytestmark = pytest.mark.django_db

GHOSTS = {"r": "Reds", "b": "Blues", "g": "Ghosts"}
HAUNTED = OTHER.replace('["r", "b"]', '["g", "r", "b"]\nhidden = ["g"]').replace(
    "[units]\n",
    '[units]\nghost = { faction = "g", kind = "army", cell = "A3", stats = [1, 9, 1, 1] }\n',
)
PUBLIC_BORDERS = "\n[rules]\npublic_borders = true\n"


class Projector:
    def __init__(self, campaign):
        self.campaign, self.client = campaign, Client()
        screen = public_screen.switch_on(campaign=campaign)
        self.path, self.feed = public_screen.path_of(screen), ScreenFeed(campaign.pk, screen.secret)

    def page(self, **query):
        return soup(self.client.get(self.path, query))

    def poll(self, seen=""):
        return self.client.get(f"{self.path}poll/", {"seen": seen}, headers={"HX-Request": "true"})

    def all_it_shows(self):
        war = self.client.get(f"{self.path}war/?day=1").status_code
        return str(self.page(war=1).main), self.poll().content, self.feed.revision(), war

    def borders(self):
        return {each["data-owner"]: each["d"] for each in self.page().select("[data-owner]")}


def started(text):
    """With one palette, as a case file gives colours out in the order of its factions."""
    campaign = live(text, names=GHOSTS)
    for mark, colour in ("g", 9), ("r", 0), ("b", 1):
        campaign.factions.filter(mark=mark).update(colour=colour)
    return campaign


def end(campaign):
    phases.end(campaign=campaign, revision=fresh(campaign).revision, by="gm")


def test_two_worlds_look_the_same_through_a_day_and_back_and_to_the_end():
    plain, other = Projector(started(FRONTIER)), Projector(started(HAUNTED))
    assert plain.all_it_shows() == other.all_it_shows()
    stir(other.campaign)
    march(other.campaign)
    bind(other.campaign, "b", "g", "alliance")
    add_faction(campaign=other.campaign, name="Kraken", coins=0, hidden=True, by="gm")
    assert plain.all_it_shows() == other.all_it_shows()
    for step in resolve, roll_back, resolve, end:
        step(plain.campaign)
        step(other.campaign)
        assert plain.all_it_shows() == other.all_it_shows()
    for each in plain, other:
        phases.reveal(campaign=each.campaign, revision=fresh(each.campaign).revision, by="gm")
    assert plain.all_it_shows() != other.all_it_shows()


def test_borders_are_those_of_the_start_unless_they_are_public():
    secret, public = Projector(started(HAUNTED)), Projector(started(HAUNTED + PUBLIC_BORDERS))
    before = secret.borders()
    assert public.borders() == before
    assert "Ghosts" not in words(public.page())
    resolve(secret.campaign)
    resolve(public.campaign)
    assert secret.borders() == before
    assert public.borders().keys() == {"Reds", "Blues", "Ghosts"}


def set_a_deadline(campaign):
    schedule.set_schedule(
        campaign=campaign,
        at_deadline=AtDeadline.LOCK,
        deadline=timezone.now() + timedelta(hours=1),
        day_length=timedelta(days=1),
        time_zone="UTC",
        resolve_when_ready=False,
        by="gm",
    )


def publish(campaign):
    public_screen.publish(campaign=campaign, text="<b>Feast</b>")


def name_a_place(campaign):
    places.name_place(campaign=campaign, cell=Cell(0, 0), place=Place("Ford"), by="gm")


def add_a_picture(campaign):
    underlay.set_underlay(campaign=campaign, picture=read_picture(saved(halves())), by="gm")


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        (resolve, "Day 2"),
        (set_a_deadline, 'role="timer"'),
        (publish, "&lt;b&gt;Feast"),
        (name_a_place, "Ford"),
        (add_a_picture, "<image"),
        (end, "has ended"),
    ],
)
def test_its_revision_moves_for_what_it_shows_and_not_for_an_order(change, shown):
    projector = Projector(campaign := live())
    seen = projector.page().select_one("[data-live]")["data-revision"]
    march(campaign)
    assert (projector.poll(seen).status_code, projector.feed.revision()) == (204, int(seen))
    assert shown not in projector.poll().text
    change(campaign)
    assert projector.feed.revision() != int(seen)
    assert shown in projector.poll(seen).text


def test_a_replaced_link_ends_its_stream_and_reloads_its_page():
    old, other = Projector(campaign := live()), Projector(live())
    public_screen.replace_screen_link(campaign=campaign, by="gm")
    assert old.feed.revision() is None
    assert old.poll().headers["HX-Refresh"] == "true"
    for route in "", "events/", "war/":
        assert old.client.get(old.path + route).status_code == 404
    assert Projector(campaign).poll().status_code == other.poll().status_code == 200
