"""Finds every button and link that can be reached from a page, and presses each.

Each press starts from the state in which its control was found: the database, the cookies and the
page are put back first. So Delete or Sign out does not end the walk, and what they lead to is
explored too. Of controls that do the same, such as the tabs that many pages share, one is pressed.
"""

import json
import re
import sqlite3
from collections import deque
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from django.db import connection
from django.urls import Resolver404, URLResolver, get_resolver, resolve
from playwright.sync_api import Error as PageError

from tests.admin.desk import every_row
from tests.browser import reset
from tests.browser.dice.player import pause
from tests.server import wait_until

CONTROLS = "a[href], button, input[type=submit]"
# Null until the page is at rest. Each call to the browser costs time, so this one tells all.
LOOK = """async selector => {
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    if (document.readyState !== "complete") return null;
    if (document.querySelector(".htmx-request, .htmx-settling")) return null;
    for (const fold of document.querySelectorAll("details")) [fold.name, fold.open] = ["", true];
    const shows = element => element.checkVisibility({ visibilityProperty: true });
    return JSON.stringify({
        language: document.documentElement.lang,
        alerted: [...document.querySelectorAll("[role=alert]")].some(shows),
        controls: [...document.querySelectorAll(selector)].map(control => ({
            usable: shows(control)
                && !control.matches(":disabled, [aria-disabled=true], [aria-hidden=true]"),
            kind: control.matches("a") ? "link" : "button",
            staysOnPage: control.matches("[href^='#'], [type=button]"),
            onlyOpens: control.matches("a, form[method=get] *, form:not([method], [hx-post]) *"),
            label: control.ariaLabel || control.textContent.trim() || control.value || "",
            name: control.name,
            fields: [...new Set([...control.form?.elements ?? []].map(field => field.name))].join(),
            value: control.value ?? "",
            target: control.href
                ?? new URL(control.form?.getAttribute("action") ?? "", location).href,
        })),
    });
}"""
PREPARE = """([selector, number, samples]) => {
    const control = document.querySelectorAll(selector)[number];
    const blanks = [...control.form?.elements ?? []].filter(field =>
        field.matches("input, textarea") && field.checkVisibility() && !field.value);
    for (const field of blanks) field.value = samples[field.name] ?? "";
    control.removeAttribute("download");  // or Playwright would not report its request
    control.focus();  // some show only when they have the focus
    control.scrollIntoView({ block: "center" });
    return blanks.length > 0;
}"""


class Route(NamedTuple):
    pattern: str = ""
    view: str = ""  # its dotted path

    @property
    def is_ours(self):
        """The routes of a `ModelAdmin`'s own methods are Django's."""
        return self.view.startswith(("battles.", "riskweb.")) and "Admin." not in self.view


@cache
def route_of(path):
    with suppress(Resolver404):
        pattern = resolve(path).route.removeprefix("^")
        return next(route for route in all_routes() if route.pattern == pattern)
    return Route(path)


def all_routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver):
            yield from all_routes(each.url_patterns, pattern)
        else:
            yield Route(pattern, each.lookup_str)


def without_numbers(text):
    return re.sub(r"\w*\d\w*", "#", " ".join(text.split()))


@dataclass(frozen=True)
class Control:
    """Two links are equal if they lead to one kind of page. Two buttons are equal if they send
    the same to one route, or else have the same words and fields. Numbers are ignored."""

    route: Route
    purpose: str
    kind: str = field(compare=False)
    only_opens: bool = field(compare=False)
    label: str = field(compare=False)

    @classmethod
    def described_as(cls, found):
        target, label = urlsplit(found["target"]), " ".join(found["label"].split())
        route = Route() if found["staysOnPage"] else route_of(target.path)
        if found["staysOnPage"]:
            purpose = label
        elif found["kind"] == "button":
            words = f"{label} {found['fields']}"
            purpose = f"{found['name']}={found['value']}" if found["name"] else words
        elif not route.is_ours:
            purpose = "#"  # Django's lists have no end of links that sort and filter them
        else:
            query = parse_qsl(target.query)  # its first value may choose a screen
            purpose = f"{Path(target.path).suffix} {query[:1]} {[name for name, _ in query]}"
        return cls(route, without_numbers(purpose), found["kind"], found["onlyOpens"], label)

    def __str__(self):
        return f"the {self.kind} “{self.label}”"


class Place(NamedTuple):
    """A state to come back to: open `address` with these data and cookies, then press `trail`."""

    database: bytes
    cookies: list
    address: str
    trail: tuple = ()


class Press(NamedTuple):
    control: Control
    address: str
    had_blanks: bool  # in its form
    failures: list  # the status of each reply of 400 or more
    alerted: bool
    rows_before: list
    rows_after: list

    def __str__(self):
        return f"{self.control}, on {self.address}"


class Crawler:
    """It presses the controls of the pages whose route it `explores`, wherever they lead.

    `samples(address)` gives what to type into a form's empty fields, by their names.
    """

    def __init__(self, page, site, *, explores, samples):
        self.page, self.site, self.explores, self.samples = page, site, explores, samples
        self.routes, self.found, self.pressed = set(), set(), set()
        self.waiting, self.open_requests, self.failures = deque(), set(), []
        self.on_show = {}  # each control's index among the page's
        self.language, self.alerted = "", False
        self.untouched = None  # the data last put back, which need not be put back again
        page.on("dialog", lambda dialog: dialog.accept())
        page.context.add_init_script(
            "try { localStorage.clear(); sessionStorage.clear(); } catch {}"
        )
        page.context.on("request", self._note_request)
        page.context.on("response", self._note_reply)
        for end in ["requestfinished", "requestfailed"]:
            page.context.on(end, lambda request: self.open_requests.discard(request))

    def add(self, address):
        """Explore from this page, with the database and the cookies as they are now."""
        self._open(address)
        self._note_controls(self._here())
        self.page.goto(reset.PATH)

    def presses(self):
        while self.waiting:
            control, places = self.waiting.popleft()
            if place := next((each for each in places if self._shows(each, control)), None):
                yield self._press(control, after_another=bool(place.trail))
                self.pressed.add(control)
                if self.on_show.keys() - self.found:
                    # Reloading is the short way back, but a preview needs its press repeated.
                    again = place._replace(trail=(*place.trail, control))
                    self._note_controls(self._here(), again)

    def _note_request(self, request):
        self.routes.add(route_of(urlsplit(request.url).path))
        if request.resource_type != "eventsource":
            self.open_requests.add(request)

    def _note_reply(self, reply):
        if reply.status >= 400:
            self.failures.append(reply.status)

    def _note_controls(self, *places):
        # A translated page has the same controls.
        if self.language == "en" and self.explores(route_of(urlsplit(self.page.url).path)):
            self.waiting += [(each, places) for each in self.on_show if each not in self.found]
            self.found.update(self.on_show)

    def _here(self):
        return Place(connection.connection.serialize(), self.page.context.cookies(), self.page.url)

    def _shows(self, place, control):
        if self.untouched != (place.database, data_version()):
            self.page.goto(reset.PATH)
            restore(place.database)
            self.untouched = place.database, data_version()
        self.page.context.clear_cookies()
        self.page.context.add_cookies(place.cookies)
        self._open(place.address)
        for number, step in enumerate(place.trail):
            self._press(step, after_another=number > 0)
        return control in self.on_show

    def _open(self, address):
        self.open_requests.clear()
        self.page.goto(address)
        self._look()

    def _press(self, control, *, after_another):
        if control.kind == "button":
            self.untouched = None  # the page may yet send something
        if after_another:
            pause(self.page)
        address, number, before = self.page.url, self.on_show[control], every_row()
        had_blanks = self.page.evaluate(PREPARE, [CONTROLS, number, self.samples(address)])
        self.page.locator(CONTROLS).nth(number).click()
        self._look()
        failures, self.failures = self.failures, []
        return Press(control, address, had_blanks, failures, self.alerted, before, every_row())

    def _look(self):
        """Wait until the page is at rest, and note what it shows."""

        def at_rest():
            with suppress(PageError):  # the page is being replaced
                was_quiet, seen = not self.open_requests, self.page.evaluate(LOOK, CONTROLS)
                return was_quiet and not self.open_requests and seen
            return None

        seen = json.loads(wait_until(at_rest, "the page is at rest"))
        self.language, self.alerted = seen["language"], seen["alerted"]
        self.on_show = {}
        for number, found in enumerate(seen["controls"]):
            if found["usable"] and found["target"].startswith(f"{self.site}/"):
                self.on_show.setdefault(Control.described_as(found), number)
        for popup in self.page.context.pages[1:]:
            popup.close()


def data_version():
    """It changes when the server writes."""
    return connection.connection.execute("PRAGMA data_version").fetchone()


def restore(database):
    # A database in memory cannot have a write-ahead log, which these two bytes ask for.
    database = database[:18] + b"\1\1" + database[20:]
    with closing(sqlite3.connect(":memory:")) as copy:
        copy.deserialize(database)
        copy.backup(connection.connection)
