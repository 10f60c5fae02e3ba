"""The home page is the dice table, and also shows the way to a campaign."""

from tests.admin.desk import soup


def test_its_header_leads_players_to_their_code_and_gms_to_the_desk(client, db):
    door = soup(client.get(soup(client.get("/")).select_one("header .to-campaign")["href"]))
    assert door.select("main form [name=code]")
    assert door.select("main a[href='/admin/']")
