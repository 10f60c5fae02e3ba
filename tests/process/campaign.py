"""Playing a campaign on the real server: phones and the desk by HTTP, the rest by commands."""

import json
import re

from django.urls import reverse

from tests.admin.desk import words
from tests.campaigns import FRONTIER


def load(server, case=FRONTIER):
    """The new campaign's key, and its links by faction."""
    file = server.folder / "case.toml"
    file.write_text(case, encoding="utf-8")
    return announced(server, "load", file)


def announced(server, *command):
    said = json.loads(server.run(*command, "--json").stdout)
    return said["game"], said["links"]


def resolved(server, game):
    return json.loads(server.run("resolve", game, "--json").stdout)


def exported(server, game):
    return json.loads(server.run("export", game).stdout)


def hidden_fields(form):
    return {field["name"]: field.get("value", "") for field in form.select("[type=hidden]")}


def order_form(phone, home, order, **fields):
    """Where to send an order, and what, as from a page opened just now."""
    page = phone.get(f"{home}?show=raise").soup
    seen = hidden_fields(page.select_one("#play-panel form"))
    return home, seen | {"order": order} | fields


def resolve_form(gm):
    """What Resolve sends, from a preview of the newest campaign."""
    desks = gm.get("/admin/").soup.select("main a[href^='/admin/battles/campaign/']")
    newest = max(int(number) for desk in desks for number in re.findall(r"\d+", desk["href"]))
    preview = gm.get(reverse("admin:desk_day", args=[newest], query={"preview": 1}))
    form = preview.soup.select_one("form.desk-pinned")
    return form["action"], hidden_fields(form)


def text_at(page, selector="#play-screen"):
    return " ".join(map(words, page.soup.select(selector)))
