"""The entry point for an ASGI server, which `riskweb serve` runs.

The event loop only waits on the network: for a request's body, and on open event streams. Every
request is then answered by Django's WSGI handler, on a thread.
"""

import asyncio
import re
from typing import Any
from urllib.parse import quote_from_bytes

from asgiref.typing import ASGIReceiveCallable as Receive
from asgiref.typing import ASGISendCallable as Send

from riskweb.wsgi import application as django

# isort: split
# The imports below need Django to be set up, which the one above does.
from battles.views.lanes import Lane, lane_of
from battles.views.live import FEED
from riskweb.bodies import Bodies, SenderGone, without_waiting_for_ever
from riskweb.streams import Streams
from riskweb.threads import Threads
from riskweb.timekeeper import Timekeeper

# Our pages send only UTF-8, and Django fails on some other charsets before any middleware runs.
NEEDLESS_PARAMETER = re.compile(rb";(?!\s*boundary=)[^;]*", re.IGNORECASE)
PRINTABLE = bytes(range(33, 127))

Scope = dict[str, Any]


class Router:
    def __init__(self) -> None:
        self.bodies, self.streams = Bodies(), Streams()
        self.timekeeper = Timekeeper(after_acting=self.streams.look_now)
        # Each kind of request has threads of its own, so that writes which wait for the database,
        # or long downloads, never hold up the pages.
        turn = asyncio.Lock()
        self.threads = {
            "reads": Threads(django, 16, turn),  # a write causes several, which must keep up
            "writes": Threads(django, 4, turn),
            "slow": Threads(django, 2, asyncio.Lock()),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.live(receive, send)
        else:
            await self.answer(scope, receive, send)

    async def answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        _tidy(scope)
        lane = lane_of(scope["path"])

        async def send_unless_stream(message: Any) -> None:
            if FEED not in scope:
                await send(message)

        try:
            async with self.bodies.received(scope, receive, lane.most_bytes if lane else 0) as body:
                on_a_thread = self.threads[_kind(scope, lane)]
                await on_a_thread(scope, body, without_waiting_for_ever(send_unless_stream))
        except SenderGone:
            return  # half a form may be a valid one that nobody meant to send
        if FEED in scope:
            await self.streams.follow(scope[FEED], receive, send)
        elif scope["method"] == "POST":
            self.streams.look_now()

    async def live(self, receive: Receive, send: Send) -> None:
        await receive()
        self.streams.start()
        self.timekeeper.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self.streams.stop()
        self.timekeeper.stop()
        await send({"type": "lifespan.shutdown.complete"})


def _kind(scope: Scope, lane: Lane | None) -> str:
    if lane and lane.is_slow:
        return "slow"
    return "reads" if scope["method"] in {"GET", "HEAD"} else "writes"


def _tidy(scope: Scope) -> None:
    scope["query_string"] = quote_from_bytes(scope["query_string"], PRINTABLE).encode()
    scope["headers"] = [
        (name, NEEDLESS_PARAMETER.sub(b"", value) if name == b"content-type" else value)
        for name, value in scope["headers"]
        if b"_" not in name  # in WSGI it could pass for another header, such as the proxy's
    ]


application = Router()
