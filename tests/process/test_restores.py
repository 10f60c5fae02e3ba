"""Nothing that happened after a backup can be played again once it is restored."""

import subprocess

from tests.process.campaign import exported, load, order_form, resolve_form, text_at
from tests.process.dice import form_on, roll, rolls_at
from tests.server import POSTGRESQL

REPLACE_REDS_LINK = """
from battles.models import Faction
from battles.services.campaign.links import link, replace_link
replace_link(faction=Faction.objects.get(mark="r"), by="gm")
print(link(Faction.objects.get(mark="r")))
"""


class Backup:
    """Made and restored as the manual says to, on either database."""

    def __init__(self, server):
        self.server, self.file = server, server.folder / "backup.db"
        if POSTGRESQL:
            self.run("pg_dump", "--format=custom", f"--file={self.file}")
        else:
            server.run("backup", self.file)

    def restore(self):
        if not POSTGRESQL:
            return self.server.run("restore", self.file).stdout
        self.server.stop()
        self.run("pg_restore", "--clean", "--if-exists", "--single-transaction", self.file)
        said = self.server.run("after-restore").stdout
        self.server.start()
        return said

    def run(self, *command):
        url = self.server.environment["DATABASE_URL"]
        subprocess.run([*command, f"--dbname={url}"], check=True)


def ten_rolls(phone, table):
    page = phone.get(table)
    for _ in range(10):
        page = roll(phone, page)
    return rolls_at(page)


def test_each_restore_gives_new_dice_and_a_log_that_checks(server):
    phone = server.client()
    table = roll(phone, phone.get("/")).path
    backup = Backup(server)
    plays = [ten_rolls(phone, table)]
    for _ in range(2):
        asleep = form_on(phone.get(table))
        backup.restore()
        plays.append(ten_rolls(phone, table))
        phone.post(*asleep)
        assert rolls_at(phone.get(table)) == plays[-1], "a form from before the restore rolled"

    assert plays[0] != plays[1] != plays[2] != plays[0]
    assert plays[0][1] == plays[2][1]
    log = server.folder / "log.json"
    log.write_text(phone.get(f"{table}log.json").text, encoding="utf-8")
    assert "1 roll was recomputed" in server.run("verify", log).stdout


def test_a_campaigns_forms_are_stale_for_good_and_its_pages_hear_news(server):
    game, links = load(server)
    phone, gm = server.client(), server.client()
    gm.sign_in(server.password)
    home = phone.get(links["r"]).path
    backup = Backup(server)
    march = order_form(phone, home, "move", unit="red", route="A1")
    phone.post(*order_form(phone, home, "move", unit="red", route="C1"))
    resolve = resolve_form(gm)
    desk = resolve[0].removesuffix("resolve/")

    def revisions():
        pages = phone.get(home), gm.get(desk)
        return [int(page.soup.select_one("[data-live]")["data-revision"]) for page in pages]

    shown = revisions()
    backup.restore()

    assert all(now > then for now, then in zip(revisions(), shown, strict=True))
    assert "moved on" in text_at(phone.post(*march), "[role=alert]")
    assert not exported(server, game)["orders"]["moves"]
    phone.post(*order_form(phone, home, "move", unit="red", route="C1"))
    assert "This form has expired" in gm.post(*resolve).text
    assert "Day 1 is resolved" in gm.post(*resolve_form(gm)).text
    assert exported(server, game)["days"][0]["record"]["orders"]["moves"]


def test_a_replaced_link_stays_dead_or_is_named(server):
    _game, links = load(server)
    backup = Backup(server)
    new_link = server.shell(REPLACE_REDS_LINK).strip()

    said = backup.restore()

    if POSTGRESQL:
        assert "replace it again" in said
        assert said.splitlines()[-1].endswith(": r, b")
    else:
        assert "replace it again" not in said
        opened = [server.client().get(link).status for link in (links["r"], new_link, links["b"])]
        assert opened == [404, 200, 200]
