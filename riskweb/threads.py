"""The threads that answer one kind of request. Requests take turns, unless one is slow.

Python runs one thread at a time, and its SQLite driver changes thread after each value that it
reads. So requests that run side by side cost more in all, just when the server is busiest.
"""

import asyncio
from typing import Any

from a2wsgi import WSGIMiddleware

SECONDS_FOR_A_TURN = 0.15  # after which the next request starts beside it


class Threads:
    """A request asks for its `turn` only once a thread is free, so a queue delays no other kind."""

    def __init__(self, wsgi_application: Any, count: int, turn: asyncio.Lock) -> None:
        self._answer: Any = WSGIMiddleware(wsgi_application, workers=count)
        self._free_thread, self._turn = asyncio.Semaphore(count), turn

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async with self._free_thread:
            async with self._turn:
                answering = asyncio.create_task(self._answer(scope, receive, send))
                await asyncio.wait([answering], timeout=SECONDS_FOR_A_TURN)
            await answering
