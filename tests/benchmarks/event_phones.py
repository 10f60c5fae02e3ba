"""The phones of `bench_event`, for Locust. They ask for what the pages' own scripts ask for.

The plan comes from the file that EVENT names, and what happened goes to a file beside it.
"""

import json
import os
import random
import re
import time
from pathlib import Path

from locust import FastHttpUser, events, task

FILE = Path(os.environ["EVENT"])
PLAN = json.loads(FILE.read_text())
SEATS = enumerate(PLAN["seats"])
HTMX = {"HX-Request": "true", "Accept-Encoding": "gzip"}
UNIT = re.compile(r'unit=(\w+)" data-cell="(\w+)"')

log = {"polls": [], "changes": [], "seen": [], "errors": [], "stale": 0}


class Phone(FastHttpUser):
    network_timeout = connection_timeout = 15
    max_retries = 0

    def on_start(self):
        self.number, self.seat = next(SEATS)
        self.home, self.revision, self.screen = self.seat["home"], self.seat["revision"], ""
        self.headers = HTMX | {"Cookie": self.seat["cookies"], "X-CSRFToken": PLAN["csrf"]}
        self.chance = random.Random(self.number)
        self.next_change = PLAN["start"] + self.chance.uniform(0, self.seat["every"] or 0)
        self.beat = self.chance.random()
        self.wait()

    def wait_time(self):
        """Until this phone's own beat. Locust's `constant_pacing` would put them all in step."""
        return 1 - (time.time() - self.beat) % 1

    @task
    def each_second(self):
        if self.seat["kind"] == "table":
            self.poll_table()
        else:
            self.poll_faction()
        log["polls"].append(now := time.time())
        if self.seat["every"] and self.next_change <= now < PLAN["end"]:
            self.next_change += self.seat["every"]
            self.roll() if self.seat["kind"] == "table" else self.order()

    def ask(self, path, data=None, **headers):
        method = "POST" if data else "GET"
        reply = self.client.request(
            method, self.home + path, name=method, data=data, headers=self.headers | headers
        )
        if reply.status_code == 409:
            log["stale"] += 1
        elif reply.status_code not in {200, 204}:
            log["errors"].append(f"{reply.status_code} to {method} {path.partition('?')[0]}")
        return reply.text if reply.status_code == 200 else None

    def poll_table(self):
        if news := self.ask(f"poll/?revision={self.revision}"):
            self.show_table(news)

    def roll(self):
        armies = {side: self.chance.randint(4, 40) for side in ["attackers", "defenders"]}
        sent = time.time()
        if news := self.ask("", PLAN["roll"] | armies | {"revision": self.revision}):
            self.show_table(news)
            self.changed(sent)
            left = re.search(r'data-attackers="(\d+)" data-defenders="(\d+)"', news)
            self.ask(f"chance/?attackers={left[1]}&defenders={left[2]}")

    def show_table(self, news):
        self.saw(int(re.search(r'name="revision" value="(\d+)"', news)[1]))

    def poll_faction(self):
        if self.ask(f"poll/?seen={self.revision}") is not None:
            self.show_faction(self.ask("", **{"HX-Trigger": "play-refresh"}))

    def order(self):
        if not self.screen:
            return
        unit, cell = self.chance.choice(UNIT.findall(self.screen))
        goal, day = self.chance.choice(PLAN["steps"][cell]), self.read("data-day")
        form = {
            "order": "move",
            "unit": unit,
            "route": goal,
            "revision": self.read("data-revision"),
        }
        sent = time.time()
        if screen := self.ask("", form):
            self.show_faction(screen)
            self.changed(sent, unit=unit, goal=goal, day=day)

    def show_faction(self, screen):
        if screen:
            self.screen = screen
            self.saw(int(re.search(r"\?seen=(\d+)", screen)[1]), day=self.read("data-day"))

    def read(self, attribute):
        return int(re.search(rf'{attribute}="(\d+)"', self.screen)[1])

    def saw(self, revision, day=0):
        self.revision = revision
        log["seen"].append((self.number, revision, day, time.time()))

    def changed(self, sent, **order):
        log["changes"].append({"by": self.number, "revision": self.revision, "sent": sent, **order})


@events.user_error.add_listener
def note_crash(exception, **context):
    log["errors"].append(repr(exception))


@events.quitting.add_listener
def save_log(**context):
    FILE.with_suffix(".log").write_text(json.dumps(log))
