"""Dispatches, printed at the desk and saved on a phone."""

import re

from battles.formats.underlay import read_picture
from battles.models import General, PlayedBy
from battles.services.campaign import underlay
from battles.services.campaign.codes import code
from tests import pictures
from tests.admin.desk import Desk, march, soup, words
from tests.campaigns import live, resolve
from tests.generals import appoint, phone_of
from tests.views.campaign.phones import Phone
from tests.views.campaign.test_secrecy import OTHER, stir


def saved(phone):
    return phone.client.get(f"{phone.home}dispatch.html")


def test_each_faction_and_general_has_a_sheet_with_its_report_and_a_form(desk, campaign):
    appoint(campaign, "<i>Anna</i>", "boat")
    appoint(campaign, "Olga", observer=True)
    for _day in range(2):
        march(campaign)
        resolve(campaign)
    link = desk.open("day").select_one("a[href$='dispatches/#print']")["href"]
    sheets = desk.visit(link).select(".dispatch")
    assert [words(each.h2) for each in sheets] == ["Red", "Red General: <i>Anna</i>", "Blue"]
    assert all(each.select(".map-drawing") and "Report of day 2" in words(each) for each in sheets)
    assert sheets[0].select(".battle-card")
    own, anothers, _more = sheets[1].select(".dispatch-form tbody tr")
    assert words(own.strong) == "boat"
    assert (len(own.select(".dispatch-closed")), len(anothers.select(".dispatch-closed"))) == (0, 1)


def test_the_computer_gets_no_paper(desk, campaign):
    campaign.factions.filter(mark="b").update(played_by=PlayedBy.GUARD)
    assert [words(each.h2) for each in desk.open("dispatches").select(".dispatch")] == ["Red"]


def test_no_dispatch_holds_a_link_a_key_or_a_code(desk, campaign):
    anna = appoint(campaign, "Anna", "red")
    resolve(campaign)
    files = [saved(each).text for each in (Phone(campaign), phone_of(anna))]
    owners = [*campaign.factions.all(), *General.objects.all()]
    for text in (*files, *map(str, desk.open("dispatches").select(".dispatch"))):
        assert not [
            x for o in owners for x in (o.key, o.secret, code(o), campaign.key) if x in text
        ]


def test_a_dispatch_is_the_same_whatever_is_hidden(db):
    worlds = live(), live(OTHER)
    stir(worlds[1])
    appoint(worlds[1], "Eve", "spy", mark="b")
    reds, blues = [], []
    for each in worlds:
        appoint(each, "Anna", "red")
        resolve(each)
        leader, general, blue, *_ = map(
            str, Desk(each, f"gm{each.pk}").open("dispatches").select(".dispatch")
        )
        reds.append((leader, general, saved(Phone(each)).content))
        blues.append(blue)
    assert reds[0] == reds[1]
    assert blues[0] != blues[1]


def test_the_saved_file_needs_no_network(campaign):
    phone = Phone(campaign)
    assert soup(phone.get(show="reports")).select("a[href='dispatch.html']")
    underlay.set_underlay(
        campaign=campaign, picture=read_picture(pictures.saved(pictures.halves())), by="gm"
    )
    reply = saved(phone)
    assert reply["Content-Disposition"] == 'attachment; filename="dispatch-1.html"'
    addresses = re.findall(r'\b(?:href=|src=|action=|url\()"?([^")]{1,11})', reply.text)
    assert {each for each in addresses if each[0] != "#"} == {"data:image/"}
    assert ".map-land" in soup(reply).style.text
    assert not soup(reply).select("script")
