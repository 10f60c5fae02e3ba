"""Slow phones. A request's body arrives whole before it gets a thread, within limits.

A body that is not taken goes to Django as a `REFUSAL` in the scope, and `middleware.Guard` then
says why in the reader's language.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from asgiref.typing import ASGIReceiveCallable as Receive

REFUSAL = "riskweb.refusal"

IN_MEMORY = 2**18
MOST_IN_ALL = 280 * 2**20  # bytes of temporary disk: one campaign at its limit, and a little more
SECONDS_OF_SILENCE = 20
LEAST_BYTES_A_SECOND = 2**14  # on average, after those first seconds
FRAMING = {b"content-length", b"transfer-encoding"}

Send = Callable[[Any], Awaitable[None]]


class SenderGone(Exception):
    """The connection closed before the whole body came."""


class BodyTooLarge(Exception):
    pass


class BodyTooSlow(Exception):
    pass


class TooManyUploads(Exception):
    pass


class Bodies:
    def __init__(self) -> None:
        self.files: dict[IO[bytes], int] = {}  # with the size of each

    @asynccontextmanager
    async def received(
        self, scope: dict[str, Any], receive: Receive, limit: int
    ) -> AsyncIterator[Callable[[], Awaitable[Any]]]:
        """Gives a `receive` that never waits. A chunked body gets the length that WSGI needs."""
        file = SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        self.files[file] = size = 0
        try:
            try:
                size = await self._fill(file, scope, receive, limit)
            except (BodyTooLarge, BodyTooSlow, TooManyUploads, OSError) as refusal:
                scope[REFUSAL] = refusal
            headers = [each for each in scope["headers"] if each[0] not in FRAMING]
            scope["headers"] = [*headers, (b"content-length", b"%d" % size)]

            async def replay() -> Any:
                chunk = file.read(IN_MEMORY) if size else b""
                return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

            yield replay
        finally:
            del self.files[file]
            with suppress(OSError):  # on a full disk, closing tries once more to write
                file.close()

    async def _fill(
        self, file: IO[bytes], scope: dict[str, Any], receive: Receive, limit: int
    ) -> int:
        if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
            raise BodyTooLarge
        start, size, more = time.monotonic(), 0, True
        while more:
            behind = max(0, time.monotonic() - start - size / LEAST_BYTES_A_SECOND)
            try:
                async with asyncio.timeout(SECONDS_OF_SILENCE - behind):
                    message = await receive()
            except TimeoutError:
                raise BodyTooSlow from None
            if message["type"] != "http.request":
                raise SenderGone
            self.files[file] = size = size + len(message["body"])
            if size > limit:
                raise BodyTooLarge
            if size > IN_MEMORY and sum(self.files.values()) > MOST_IN_ALL:
                raise TooManyUploads
            file.write(message["body"])
            more = message["more_body"]
        file.seek(0)
        return size


def without_waiting_for_ever(send: Send) -> Send:
    """Drop the rest of a reply that the phone has stopped reading, which frees its thread."""
    is_stalled = False

    async def send_in_time(message: Any) -> None:
        nonlocal is_stalled
        if not is_stalled:
            try:
                async with asyncio.timeout(SECONDS_OF_SILENCE):
                    await send(message)
            except TimeoutError:
                is_stalled = True

    return send_in_time
