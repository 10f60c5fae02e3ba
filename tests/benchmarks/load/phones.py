"""Phones that ask the server for what the pages' own scripts ask for."""

import asyncio
import re
import time
import uuid
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.benchmarks.load.connection import Connection

ROLL = {"attackers": 30, "defenders": 30, "attack_dice": 3, "defence_dice": 2, "action": "roll"}
SECONDS_TO_ANSWER = 15
STALE, REFUSED = 409, 422
TOO_LATE = "The deadline has passed"


class Change(NamedTuple):
    by: "Phone"
    revision: int
    due: float  # when the player meant to send it
    order: tuple = ()  # the day, the unit and its goal


@dataclass
class Log:
    changes: list = field(default_factory=list)  # those that the server acknowledged
    errors: Counter = field(default_factory=Counter)
    stale: int = 0


class Sight(NamedTuple):
    revision: int
    day: int
    at: float


def number_in(text, pattern):
    return int(re.search(pattern, text)[1])


class Phone:
    """It follows the page at `home`, by `listen` or by `keep_polling`."""

    def __init__(self, port, home, cookies, log):
        self.port, self.home, self.log = port, home, log
        self.headers = {
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "HX-Request": "true",
            "X-CSRFToken": cookies["csrftoken"],
        }
        self.revision, self.sights = -1, []
        self.heard, self.has_news, self.is_live = -1, asyncio.Event(), asyncio.Event()
        self.writing, self.idle = asyncio.Lock(), []

    async def listen(self):
        async with asyncio.TaskGroup() as both:
            both.create_task(self._hold_stream())
            both.create_task(self._catch_up())

    async def keep_polling(self, beat):
        """Once a second, as the released pages did. `beat` is its own moment in the second."""
        self.is_live.set()
        while True:
            await asyncio.sleep(1 - (time.time() - beat) % 1)
            await self.poll()

    async def change(self, due, chance):
        await asyncio.sleep(due - time.time())
        async with self.writing:
            await self.write(due, chance)

    async def ask(self, path, form=None, **headers):
        """The reply if it is a 200, or None. Like a browser, it keeps its connections open."""
        form = form and form | {"receipt": uuid.uuid4().hex}
        try:
            async with asyncio.timeout(SECONDS_TO_ANSWER):
                reply = await self._send(self.home + path, self.headers | headers, form)
        except OSError as error:
            self.log.errors[type(error).__name__] += 1
            return None
        if reply.status == STALE or (reply.status == REFUSED and TOO_LATE in reply.text):
            self.log.stale += 1
        elif reply.status not in {200, 204}:
            self.log.errors[f"status {reply.status}"] += 1
        return reply if reply.status == 200 else None

    def saw(self, revision, day=0):
        self.revision = max(self.revision, revision)
        self.sights.append(Sight(revision, day, time.time()))

    def close(self):
        while self.idle:
            self.idle.pop().close()

    async def _send(self, *request):
        while self.idle:
            if (connection := self.idle.pop()).is_open:
                # The server may be closing it just now. A browser then tries another.
                with suppress(ConnectionResetError):
                    return await self._send_on(connection, *request)
        return await self._send_on(await Connection.to(self.port), *request)

    async def _send_on(self, connection, *request):
        reply = await connection.ask(*request)
        self.idle.append(connection)
        return reply

    async def _hold_stream(self):
        while True:
            with suppress(OSError), closing(await Connection.to(self.port)) as stream:
                await stream.ask(f"{self.home}events/", self.headers, on_chunk=self._hear)
            self.log.errors["a stream ended"] += 1
            self.is_live.set()  # so that nobody waits for it
            await asyncio.sleep(1)

    def _hear(self, chunk):
        for revision in re.findall(rb"data: (\d+)\n", chunk):
            self.heard = int(revision)
            self.is_live.set()
            if self.heard > self.revision:
                self.has_news.set()

    async def _catch_up(self):
        while await self.has_news.wait():
            async with self.writing:  # the reply to its own write may bring the news
                if (wanted := self.heard) > self.revision:
                    await self.refresh()
            if wanted > self.revision:
                await asyncio.sleep(1)  # it failed
            elif self.heard <= self.revision:
                self.has_news.clear()


class TablePhone(Phone):
    async def refresh(self):
        if news := await self.ask(f"poll/?revision={self.revision}"):
            self.show(news.text)

    poll = refresh

    async def write(self, due, chance):
        armies = {side: chance.randint(4, 40) for side in ["attackers", "defenders"]}
        if news := await self.ask("", ROLL | armies | {"revision": self.revision}):
            self.log.changes.append(Change(self, self.show(news.text), due))
            if 'id="chance"' not in news.text:
                left = {side: number_in(news.text, rf'data-{side}="(\d+)"') for side in armies}
                await self.ask("chance/?attackers={attackers}&defenders={defenders}".format(**left))

    def show(self, news):
        self.saw(revision := number_in(news, r'name="revision" value="(\d+)"'))
        return revision


class FactionPhone(Phone):
    """`steps` has, for each cell, those beside it that an army can march to."""

    def __init__(self, *given, steps):
        super().__init__(*given)
        self.steps = steps

    async def refresh(self):
        if screen := await self.ask("", **{"HX-Trigger": "play-refresh"}):
            self.show(screen.text)
            self.units = re.findall(r'unit=(\w+)" data-cell="(\w+)"', screen.text)

    async def poll(self):
        if await self.ask(f"poll/?seen={self.revision}"):
            await self.refresh()

    async def write(self, due, chance):
        unit, cell = chance.choice(self.units)
        day, goal = self.day, chance.choice(self.steps[cell])
        form = {"order": "move", "unit": unit, "route": goal, "revision": self.game_revision}
        if screen := await self.ask("", form):
            self.log.changes.append(Change(self, self.show(screen.text), due, (day, unit, goal)))

    def show(self, screen):
        self.day = number_in(screen, r'data-day="(\d+)"')
        self.game_revision = number_in(screen, r'id="play-screen"[^>]* data-revision="(\d+)"')
        self.saw(revision := number_in(screen, r"\?seen=(\d+)"), self.day)
        return revision
