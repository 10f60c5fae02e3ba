"""How a campaign's cost grows with its days, and whether long work holds up a roll.

The long campaign is 26 × 26 with 6 factions and 100 units, all marching every day, and is measured
on day 10 and day 100. The largest is 50 × 50 with 26 factions that have seen every cell, and 2,000
units. Stored bytes are the JSON of the days' rows. Memory is Python's peak during one export.

The waits are on the real server: one phone rolls without a pause for as long as the other work
lasts, and the figure is its slowest roll.
"""

import io
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import Sum, TextField
from django.db.models.functions import Cast, Length
from django.test import override_settings
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from battles.models import FactionDay
from battles.services.campaign.exports import export_campaign
from battles.services.hosting import database
from tests.admin.desk import Desk
from tests.benchmarks import Figure
from tests.campaigns import resolve
from tests.long_campaigns import exported, lasting, march_everyone, play
from tests.process.campaign import hidden_fields
from tests.process.dice import form_on, roll
from tests.server import POSTGRESQL, Server

QUIET_DAYS = 3
LONG_LOG = 200_000
EXPORTS_TIMED = 3


def run():
    database.prepare()
    long = lasting(side=26, factions=6, units=100)
    yield from growth_of(long)
    largest = lasting(side=50, factions=26, units=2000, all_seen=True)
    yield from at_the_maxima(largest)
    with Server(settings.DATA_DIR, database_url=POSTGRESQL or "") as server:
        yield from waits(server, {"day 100": long, "the largest campaign": largest})


def growth_of(campaign):
    play(campaign, days=10)
    early = measures(campaign)
    play(campaign, days=90)
    late = measures(campaign)
    for (what, unit, goal), then, now in zip(
        [
            ("stored bytes", "MB", 11),
            ("an export's extra memory", "MB", 2),
            ("an export's time for each MB", "ms", 1.5),
        ],
        early,
        late,
        strict=True,
    ):
        detail = f"{now:.2f} and {then:.2f} {unit}"
        yield Figure(f"{what}, day 100 against 10", now / then, "times", goal, detail=detail)


def measures(campaign):
    seconds = []
    for _ in range(EXPORTS_TIMED):
        start = time.process_time()
        with export_campaign(campaign) as file:
            seconds.append(time.process_time() - start)
            megabytes = file.seek(0, io.SEEK_END) / 1e6
    tracemalloc.start()
    export_campaign(campaign).close()
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return stored_bytes(campaign) / 1e6, peak / 1e6, min(seconds) * 1000 / megabytes


def stored_bytes(campaign):
    parts = FactionDay.objects.filter(faction__campaign=campaign)
    return sum(
        rows.aggregate(all=Sum(Length(Cast(column, TextField()))))["all"]
        for rows, column in [
            (campaign.days, "record"),
            (campaign.days, "events"),
            (parts, "events"),
        ]
    )


def at_the_maxima(campaign):
    resolve(campaign)
    first = stored_bytes(campaign)
    for _ in range(QUIET_DAYS):
        resolve(campaign)
    quiet = (stored_bytes(campaign) - first) / QUIET_DAYS
    detail = f"the first day, which is kept whole, stores {first / 1000:.0f} kB"
    yield Figure("a quiet day at the maxima stores", quiet / 1000, "kB", 500, detail=detail)

    march_everyone(campaign)
    desk = Desk(campaign, "previewer")
    with override_settings(ALLOWED_HOSTS=["testserver"]):
        page = desk.client.get(desk.address("day"), {"preview": 1})
    yield Figure(
        "Preview at the maxima sends", len(page.content) / 1000, "kB", 300, detail="unzipped"
    )
    resolve(campaign)


def waits(server, campaigns):
    phone, gm = server.client(), server.client()
    gm.sign_in(server.password)
    table = roll(phone, phone.get("/")).path
    for name, campaign in campaigns.items():
        data = exported(campaign)
        yield slowest_roll(phone, table, f"an export of {name}", partial(export, gm, campaign))
        yield slowest_roll(phone, table, f"an import of {name}", partial(upload, gm, data))
    log = long_table(server.client())
    checks = [partial(check, server.client(), log) for _ in range(4)]
    yield slowest_roll(phone, table, f"four checks of {LONG_LOG:,} rolls", *checks)


def slowest_roll(phone, table, during, *jobs):
    page, seconds, began = phone.get(table), [], time.perf_counter()
    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(job) for job in jobs]
        while not seconds or not all(each.done() for each in running):
            address, fields = form_on(page)
            start = time.perf_counter()
            page = phone.post(address, fields | {"attackers": 50, "defenders": 50})
            seconds.append(time.perf_counter() - start)
            assert page.status == 200
        for each in running:
            each.result()
    detail = f"{len(seconds)} rolls in {time.perf_counter() - began:.1f} s"
    return Figure(f"the slowest roll during {during}", max(seconds), "s", 1, detail=detail)


def export(gm, campaign):
    assert gm.get(reverse("admin:desk_export", args=[campaign.pk])).status == 200


def upload(gm, data):
    address = reverse("admin:desk_import")
    fields = hidden_fields(gm.get(address).soup.select_one("main form"))
    body = encode_multipart(BOUNDARY, fields | {"file": SimpleUploadedFile("a.json", data)})
    headers = {"Content-Type": MULTIPART_CONTENT}
    assert gm.request("POST", address, body, headers=headers, follow=False).status == 302


def long_table(phone):
    """Its address. Its rolls come from blitzes, and are revealed, so a check recomputes them."""
    page = phone.get("/")
    blitz = {"attackers": 10_000, "defenders": 10_000, "action": "blitz"}
    while (
        not (newest := page.soup.select_one("[data-roll]")) or int(newest["data-roll"]) < LONG_LOG
    ):
        address, fields = form_on(page)
        page = phone.post(address, fields | blitz)
        assert page.status == 200
    form = page.soup.select_one("[name=action][value=reveal]").find_parent("form")
    phone.post(form.get("action") or page.path, hidden_fields(form) | {"action": "reveal"})
    return page.path


def check(phone, table):
    assert "were recomputed" in phone.get(f"{table}check/").text
