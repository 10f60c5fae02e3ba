"""The guided path as a whole: what all its pages must bear, and its first and last steps."""

from dataclasses import replace

import pytest
from django.urls import reverse

from battles.admin import setup
from battles.models import Campaign, Phase
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.house import LIVELY, STANDARD
from battles.rules.campaign.units import Stats
from battles.services.campaign import orders
from battles.services.campaign.setup.maps import resize
from battles.services.campaign.storage.state import house_rules
from tests.admin.desk import account, alerts, words
from tests.campaigns import cell, faction, fresh, seat
from tests.drafts import blank, enrol, start

NEW = "/admin/battles/campaign/new/"
PARTS = {"desk_unit": ["red~1"], "desk_template": ["map", "csv"], "desk_place": [0, 0]}
PAGES = [each.name for each in setup.urlpatterns if "pk>" in str(each.pattern)]


def address(campaign, page):
    return reverse(f"admin:{page}", args=[campaign.pk, *PARTS.get(page, [])])


@pytest.mark.slow
@pytest.mark.parametrize("started", [False, True])
def test_opening_pages_or_sending_nonsense_changes_nothing(campaign, desk, started):
    enrol(campaign, "red", "Guard", "A1")
    if started:
        start(campaign)
    logged, key = campaign.journal.count(), faction(campaign, "red").key
    fields = "name cell cells strokes brush factions seed seen coins colour username sheet revision"
    for page in (address(campaign, each) for each in PAGES):
        assert desk.client.get(page).status_code < 400
        for junk in "", "\0" * 200, "9" * 5000:
            data = dict.fromkeys(fields.split(), junk)
            assert desk.client.get(page, data | {"faction": junk}).status_code < 500
            for action in "save", "add":
                sent = data | {"action": action, "faction": key}
                assert desk.client.post(page, sent).status_code < 500
    assert campaign.journal.count() == logged


def test_names_stay_text(campaign, desk):
    evil = '"><i id=evil>x</i>'
    enrol(campaign, "red", evil, "C1")
    enrol(campaign, "red", evil)
    campaign.factions.filter(mark="red").update(name=evil)
    Campaign.objects.update(name=evil)
    for page in [NEW, *(address(campaign, each) for each in PAGES if each != "desk_template")]:
        shown = desk.visit(page)
        assert evil in shown.get_text()
        assert not shown.select("#evil")


def test_a_new_campaign_opens_at_its_map(desk):
    form = desk.visit(NEW)
    refused = desk.press(form, "Create", name="Summer", width="51")
    assert alerts(refused) == ["Type a whole number from 1 to 50."]
    for _ in range(2):
        page = desk.press(refused, "Create", width=" 8 ", alphabet="cyrillic")
    made = Campaign.objects.get(name="Summer")
    assert (made.width, made.height, made.alphabet) == (8, 14, "cyrillic")
    assert page.location == address(made, "desk_map")


def test_the_demo_is_one_tap_away(desk):
    page = desk.press(desk.visit(NEW), "Try the demo")
    assert page.location == address(Campaign.objects.get(phase=Phase.RUNNING), "desk_day")


def test_a_gm_with_no_campaign_finds_the_demo_on_the_front_page(desk, campaign):
    assert "Try the demo" not in words(desk.visit("/admin/"))
    campaign.masters.clear()
    page = desk.press(desk.visit("/admin/"), "Try the demo")
    assert page.location == address(Campaign.objects.get(phase=Phase.RUNNING), "desk_day")


def test_the_front_page_tells_campaigns_of_one_name_apart(desk, campaign):
    assert "created" not in words(desk.visit("/admin/"))
    blank(campaign.masters.get(username="gm"))
    Campaign.objects.filter(pk=campaign.pk).update(created="2020-03-02T10:00Z")
    assert "created: Mon 2 Mar, 10:00 UTC" in words(desk.visit("/admin/"))


def test_only_a_gms_own_campaigns_can_be_copied(desk):
    secret = blank(account("other"), name="Secret")
    page = desk.visit(NEW)
    assert [words(each) for each in page.select("option")] == ["Test"]
    assert alerts(desk.press(page, "Make the copy", name="Stolen", source=secret.pk))
    desk.press(page, "Make the copy", name="Again")
    assert [each.name for each in Campaign.objects.order_by("pk")] == ["Test", "Secret", "Again"]


def test_renaming_on_an_old_page_does_not_cut_a_newer_map(campaign, desk):
    page = desk.open("details")
    resize(campaign=campaign, width=9, height=4, alphabet=Alphabet.LATIN, by="founder")
    desk.press(page, "Save", name="Autumn", height="7")
    assert (fresh(campaign).name, fresh(campaign).width, fresh(campaign).height) == ("Autumn", 9, 7)


def test_gms_are_added_by_name_and_no_other_account_is_shown(campaign, desk):
    account("second-in-command")
    page = desk.open("details")
    assert "second-in-command" not in str(page)
    page = desk.press(page, "Add the game master", username="second-in-command")
    assert "second-in-command" in words(page.select_one("#masters"))
    assert desk.press(page, "Remove", username="gm").location == "/admin/"
    assert desk.client.get(desk.address("details")).status_code == 404


def test_house_rules_are_saved_and_put_back(campaign, desk):
    assert alerts(desk.press(desk.open("rules"), "Save", cells_per_free_unit="0"))
    typed = {"upkeep": "1 000", "scouting_range": "3", "public_borders": "on"}
    desk.press(desk.open("rules"), "Save", forest_speed="-2", forest_recon="", **typed)
    table = STANDARD.modifiers._replace(forest=Stats(0, 1, -2, 0))
    changed = replace(LIVELY, upkeep=1000, scouting_range=3, public_borders=True, modifiers=table)
    standard = desk.open("rules", standard="")
    assert house_rules(fresh(campaign)) == changed
    desk.press(standard, "Save")
    assert house_rules(fresh(campaign)) == STANDARD


def test_the_check_follows_the_placing_and_then_starts(campaign, desk):
    key = enrol(campaign, "red", "Guard")
    page = desk.open("setup")
    poll = page.select_one("#check")["hx-get"]
    assert "Guard (Red) has not been placed." in words(page.select_one(".notice.bad"))
    assert "Blue has no units." in words(page.select_one(".notice.warn"))
    assert "cannot start yet" in alerts(desk.press(page, "Start"))[0]
    assert desk.client.get(poll).status_code == 204

    orders.place(seat=seat(campaign, "red"), unit=key, cell=cell(campaign, "A1"))
    page = desk.visit(poll)
    assert "Placed: 1 of 1" in words(page)
    for _ in range(2):
        assert desk.press(page, "Start").location == desk.address("day")
    assert campaign.journal.filter(action="started").count() == 1
    assert desk.client.get(poll).headers["HX-Refresh"] == "true"


def test_names_links_and_rules_can_change_while_running(campaign, desk):
    enrol(campaign, "red", "Guard", "A1")
    painter, old = desk.open("map"), faction(campaign, "red").secret
    start(campaign)
    desk.press(desk.open("details"), "Save", name="Winter")
    desk.press(desk.open("factions"), "Save", name="Scarlet", colour="9")
    desk.press(desk.open("factions"), "Replace the link")
    desk.press(desk.open("rules"), "Save", hunger="2")
    red = faction(campaign, "red")
    assert (red.campaign.name, red.name, red.colour) == ("Winter", "Scarlet", 9)
    assert (red.secret != old, house_rules(red.campaign).hunger) == (True, 2)
    assert "has started" in alerts(desk.press(painter, "Save the map", cells="A1"))[0]
