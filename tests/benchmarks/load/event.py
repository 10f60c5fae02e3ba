"""An event on a real server: seat the phones, let them play or rest, and see what was stored."""

import asyncio
import json
import math
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, closing
from random import Random
from typing import NamedTuple

from battles.formats.cases import read_case
from battles.rules.campaign.board import Cell, Terrain
from tests.benchmarks.load.phones import ROLL, FactionPhone, Log, Phone, TablePhone
from tests.campaigns import large_case

PHONES_AT_A_TABLE = 4
ARRIVING_AT_ONCE = 8
SECONDS_FOR_LATE_NEWS = 5

ROLLS_BY_TABLE = """
import json
from battles.models import Table
print(json.dumps({table.get_absolute_url(): table.roll_count for table in Table.objects.all()}))
"""
SET_DEADLINE = """
from datetime import UTC, datetime, timedelta
from battles.models import Campaign
deadline = datetime.now(UTC) + timedelta(seconds={seconds})
Campaign.objects.update(at_deadline="resolve", deadline=deadline)
print(deadline.timestamp())
"""


class Usage(NamedTuple):
    memory: list  # the resident size of the server's processes, each second, in MB
    server_cores: float
    client_cores: float


class Event:
    def __init__(self, server, *, polling):
        self.server, self.polling = server, polling
        self.log, self.chance, self.deadline = Log(), Random(1), None
        self.tables, self.factions = [], []  # each is a list of its phones

    @property
    def phones(self):
        return [phone for group in self.tables + self.factions for phone in group]

    @asynccontextmanager
    async def attended(self, *, tables, players):
        """Inside the block, every phone is following its page."""
        with closing(self.server.client()) as guest:
            guest.get("/")
        await self._seat_players(players, guest.cookies)
        await few_at_a_time(self._seat_table(guest.cookies) for _ in range(tables))
        async with asyncio.TaskGroup() as group:
            following = []

            async def follow(phone):
                way = phone.keep_polling(self.chance.random()) if self.polling else phone.listen()
                following.append(group.create_task(way))
                await phone.is_live.wait()

            await few_at_a_time(map(follow, self.phones))
            yield self
            for task in following:
                task.cancel()
        for phone in self.phones:
            phone.close()

    async def rest(self, seconds):
        def server_time():
            return sum(sum(each.cpu_times()[:2]) for each in self.server.processes())

        start, server, client, memory = time.time(), server_time(), time.process_time(), []
        while time.time() < start + seconds:
            await asyncio.sleep(1)
            memory.append(sum(each.memory_info().rss for each in self.server.processes()) / 1e6)
        took = time.time() - start
        return Usage(memory, (server_time() - server) / took, (time.process_time() - client) / took)

    async def play(self, seconds, *, rolls, orders, resolve=False):
        """`rolls` and `orders` are a second's. One phone of each table or faction sends them."""
        if resolve:
            code = SET_DEADLINE.format(seconds=seconds / 2)
            self.deadline = float(await asyncio.to_thread(self.server.shell, code))
        start = time.time()
        async with asyncio.TaskGroup() as changes:
            for groups, rate in (self.tables, rolls), (self.factions, orders):
                for _ in range(rate * seconds):
                    due = start + self.chance.uniform(0, seconds)
                    sender, chance = self.chance.choice(groups)[0], Random(self.chance.random())
                    changes.create_task(sender.change(due, chance))
            usage = await self.rest(seconds)
        await asyncio.sleep(SECONDS_FOR_LATE_NEWS)
        return usage

    def delays(self):
        """For each change, and each other phone at its table or in its faction."""
        fellows = {sender: others for sender, *others in self.tables + self.factions}
        for change in self.log.changes:
            for phone in fellows[change.by]:
                times = (each.at for each in phone.sights if each.revision >= change.revision)
                yield max(min(times, default=math.inf) - change.due, 0)

    def waits_for_the_new_day(self):
        for phones in self.factions:
            for phone in phones:
                times = (each.at for each in phone.sights if each.day > 1)
                yield min(times, default=math.inf) - self.deadline

    def lost(self):
        """Acknowledged rolls that are not stored, and last orders that are not in their day."""
        rolled = Counter(change.by.home for change in self.log.changes if not change.order)
        stored = json.loads(self.server.shell(ROLLS_BY_TABLE))
        rolls = sum(max(1 + count - stored[table], 0) for table, count in rolled.items())

        orders = (change.order for change in self.log.changes if change.order)
        last = {(day, unit): goal for day, unit, goal in orders}
        export = self.export()
        days = [*(day["record"]["orders"] for day in export["days"]), export["orders"]]
        kept = {
            (day, unit): self.board.name(Cell(*route[-1]))
            for day, given in enumerate(days, start=1)
            for unit, (route, _retreat) in given["moves"].items()
        }
        return rolls + len(last.items() - kept.items())

    def export(self):
        return json.loads(self.server.run("export", self.game).stdout)

    async def _seat_table(self, cookies):
        """Its first roll opens it."""
        port, token = self.server.port, self.chance.randbytes(16).hex()
        with closing(Phone(port, "/", cookies, self.log)) as founder:
            opened = await founder.ask("", ROLL | {"token": token, "revision": 0})
        assert opened, self.log.errors
        home = opened.headers["hx-replace-url"]
        self.tables.append(
            [TablePhone(port, home, cookies, self.log) for _ in range(PHONES_AT_A_TABLE)]
        )
        for phone in self.tables[-1]:
            phone.show(opened.text)

    async def _seat_players(self, players, cookies):
        case = self.server.folder / "large.toml"
        case.write_text(large_case())
        self.board = read_case(case.read_bytes()).state.board
        loaded = json.loads(self.server.run("load", case, "--json").stdout)
        self.game, links, steps = (
            loaded["game"],
            list(loaded["links"].values()),
            dry_steps(self.board),
        )
        factions = defaultdict(list)
        for number in range(players):
            with closing(self.server.client(cookies=dict(cookies))) as browser:
                home = browser.get(links[number % len(links)], follow=False).headers["Location"]
            phone = FactionPhone(self.server.port, home, browser.cookies, self.log, steps=steps)
            await phone.refresh()
            factions[home].append(phone)
        self.factions = list(factions.values())


async def few_at_a_time(jobs):
    async def work():
        for job in jobs:
            await job

    await asyncio.gather(*(work() for _ in range(ARRIVING_AT_ONCE)))


def dry_steps(board):
    def dry(cells):
        return [board.name(cell) for cell in cells if board.terrain(cell) is not Terrain.WATER]

    return {board.name(cell): dry(board.neighbours(cell)) for cell in board}
