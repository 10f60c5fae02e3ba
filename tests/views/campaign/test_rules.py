from bs4 import BeautifulSoup
from django.template import Context, Template

from battles.rules.campaign.house import HouseRules, ModifierTable
from battles.rules.campaign.units import Stats
from tests.rules.campaign.days import case, view


def text_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text(" ").split())


def test_the_page_has_every_section_and_the_standard_numbers(client):
    html = client.get("/rules/").content
    soup = BeautifulSoup(html, "html.parser")

    assert [heading.text.split()[0] for heading in soup("h2")] == [f"{n}." for n in range(1, 14)]
    assert [link["href"] for link in soup.select(".rules nav a")] == [
        f"#{heading['id']}" for heading in soup("h2")
    ]
    for phrase in ["water +1 −1 0 +1", "full 5 cells", "costs 1 coin a day", "at 0/1/0/0", "50%"]:
        assert phrase in text_of(html)
    assert not soup.select(".rules-changed")


def test_a_campaigns_own_numbers_are_filled_in():
    rules = HouseRules(
        ModifierTable(water=Stats(7, 0, 0, -7)),
        cells_per_free_unit=3,
        upkeep=2,
        hunger=0,
        income=4,
        unit_price=1,
        point_price=6,
        recovery_percent=75,
        scouting_range=2,
        public_borders=True,
    )
    html = Template("{% load rules %}{% campaign_rules rules %}").render(Context({"rules": rules}))

    for phrase in [
        *("water +7 0 0 −7", "full 3 cells", "costs 2 coins a day", "comes to no harm"),
        *("each 5 cells 4 0", "for 1 coin.", "6 coins a point", "75% of its wounded"),
        *("within 2 steps", "the borders are public", "uses the standard modifiers"),
    ]:
        assert phrase in text_of(html)
    assert html.count("rules-changed") == 9


def rules_for(terrain, more=""):
    page = Template('{% load rules %}{% campaign_rules view.rules "" view %}')
    return text_of(page.render(Context({"view": view(case(terrain, more=more))})))


def test_a_faction_reads_only_of_what_its_campaign_can_use():
    bare = rules_for(".", "rules = { stances = false, gifts = false, messages = false }")
    full = rules_for(".^", 'places.Mill.cell = "A1"\nrules = { treachery = true, last_day = 7 }')

    for phrase in [
        *("9. Treaties", "strike without warning", "mountains", "a cell with a name"),
        *("once day 7", "They arrive at once", "may also write to each other"),
    ]:
        assert phrase in full
        assert phrase not in bare


def test_the_page_betrays_no_hidden_faction():
    assert rules_for(".", 'hidden = ["g"]\nwild = ["g"]') == rules_for(".")
