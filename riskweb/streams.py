"""Event streams. Each says only `data: 17`, the current revision of what its page follows.

One task asks the database which games have changed, so it also hears of writes by commands and by
other servers. A stream itself holds no thread and makes no query.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send

from battles.services import news
from battles.views.live import Feed, revisions_of
from riskweb.health import surviving_faults
from riskweb.middleware import HEADERS

LEAST_SECONDS_BETWEEN_LOOKS, MOST_SECONDS_BETWEEN_LOOKS = 0.05, 0.25
SECONDS_BETWEEN_SWEEPS = 5
SECONDS_BETWEEN_HEARTBEATS = 25  # live.js, and any proxy, would take longer silence for a fault

STREAM_HEADERS = [
    (name.lower().encode(), value.encode())
    for name, value in {
        **HEADERS,
        "Content-Type": "text/event-stream",
        "X-Accel-Buffering": "no",  # or nginx would hold the events back
    }.items()
]

T = TypeVar("T")


@dataclass
class Audience:
    """The streams that follow one feed. Each waits on its own event."""

    revision: int | None = None  # until it is first read
    has_ended: bool = False
    streams: set[asyncio.Event] = field(default_factory=set)

    def tell(self, revision: int | None) -> None:
        if revision is None or revision != self.revision:
            self.revision, self.has_ended = revision, revision is None
            for stream in self.streams:
                stream.set()


class Streams:
    def __init__(self) -> None:
        self.games: defaultdict[int, dict[Feed, Audience]] = defaultdict(dict)
        self.versions: dict[int, news.Version] = {}  # at which each game's feeds were last read
        self.unread: set[int] = set()
        self.may_have_news = asyncio.Event()
        self.thread = ThreadPoolExecutor(1, "streams")

    def start(self) -> None:
        self.watcher = asyncio.create_task(self._watch())

    def look_now(self) -> None:
        """This server may just have written. It can be called from any thread."""
        if not self.watcher.done():
            self.watcher.get_loop().call_soon_threadsafe(self.may_have_news.set)

    def stop(self) -> None:
        self.watcher.cancel()
        for feeds in self.games.values():
            for audience in feeds.values():
                audience.tell(None)

    async def follow(self, feed: Feed, receive: Receive, send: Send) -> None:
        """Answer a request with a stream, until the phone leaves or the feed ends."""
        audience, stream = self._join(feed)
        gone = asyncio.create_task(_disconnection(receive))
        gone.add_done_callback(lambda _: stream.set())
        try:
            await send(
                {
                    "type": "http.response.start",
                    "status": 200,
                    "headers": STREAM_HEADERS,
                    "trailers": False,
                }
            )
            while not (gone.done() or audience.has_ended or self.watcher.done()):
                stream.clear()
                if audience.revision is not None:
                    event = b"data: %d\n\n" % audience.revision
                    await send({"type": "http.response.body", "body": event, "more_body": True})
                heartbeat = gone.get_loop().call_later(SECONDS_BETWEEN_HEARTBEATS, stream.set)
                await stream.wait()
                heartbeat.cancel()
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            gone.cancel()
            self._leave(feed, stream)

    def _join(self, feed: Feed) -> tuple[Audience, asyncio.Event]:
        audience = self.games[feed.game].setdefault(feed, Audience())
        audience.streams.add(stream := asyncio.Event())
        if audience.revision is None:
            self.unread.add(feed.game)
            self.may_have_news.set()
        return audience, stream

    def _leave(self, feed: Feed, stream: asyncio.Event) -> None:
        feeds = self.games[feed.game]
        feeds[feed].streams.remove(stream)
        if not feeds[feed].streams:
            del feeds[feed]
        if not feeds:
            del self.games[feed.game]
            self.versions.pop(feed.game, None)

    async def _watch(self) -> None:
        swept = time.monotonic()
        while True:
            await asyncio.sleep(LEAST_SECONDS_BETWEEN_LOOKS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.may_have_news.wait(), MOST_SECONDS_BETWEEN_LOOKS)
            self.may_have_news.clear()
            if is_sweep := time.monotonic() - swept > SECONDS_BETWEEN_SWEEPS:
                swept = time.monotonic()
            if self.games:
                await self._look(at_all_games=is_sweep)

    async def _look(self, *, at_all_games: bool) -> None:
        """Recent changes are found by their time. The sweep finds those that this misses: a
        deleted game, or a write by a server whose clock is wrong."""
        games = list(self.games) if at_all_games else None
        versions = await self._ask(lambda: news.versions_of(games) if games else news.recent())
        changed = {
            game: version
            for game, version in (versions or {}).items()
            if game in self.games and version != self.versions.get(game)
        }
        stale = changed.keys() | self.unread
        self.unread = set()
        audiences = {
            feed: each for game in stale for feed, each in self.games.get(game, {}).items()
        }
        if not audiences:
            return
        revisions = await self._ask(lambda: revisions_of(audiences))
        if revisions is None:
            self.unread |= stale
            return
        self.versions |= {game: each for game, each in changed.items() if game in self.games}
        for feed, audience in audiences.items():
            audience.tell(revisions[feed])

    async def _ask(self, query: Callable[[], T]) -> T | None:
        """None if the database is away just now."""
        return await asyncio.wrap_future(self.thread.submit(surviving_faults, query))


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
