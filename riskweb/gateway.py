"""Between Granian and Django. An event loop waits on the network, so a slow phone holds no one up.

On SQLite the loop also answers the phones' small, frequent requests itself, one after another.
Python's driver gives up the interpreter at every value that it reads, so threads would spend
more time taking turns than working. Anything that may take long goes to a thread.
"""

import asyncio
import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from granian.rsgi import (  # type: ignore[attr-defined]
    HTTPProtocol,
    ProtocolClosed,
    ProtocolError,
    Scope,
)

from riskweb.answers import Reply, answer

THREADS = 4
BRIEF = re.compile(r"/(t|watch|play)/\w+/(poll/|chance/)?")
IN_MEMORY = 2**20
# Our pages send only UTF-8, and Django fails on some other charsets before any middleware runs.
NEEDLESS_PARAMETER = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


class Gateway:
    def __init__(self) -> None:
        self.connection = connections.create_connection(DEFAULT_DB_ALIAS)
        self.threads = ThreadPoolExecutor(THREADS)
        # Django forbids queries in an event loop, but SQLite has no network to wait for.
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        environ = environ_of(scope)
        length = int(environ.get("CONTENT_LENGTH") or 0)
        with BytesIO() if length <= IN_MEMORY else TemporaryFile() as body:
            if await receive(protocol, body, length):
                reply = await self.reply_to(environ | {"wsgi.input": body})
            else:
                reply = Reply.empty(HTTPStatus.BAD_REQUEST)
        protocol.response_bytes(*reply)

    async def reply_to(self, environ: WSGIEnvironment) -> Reply:
        if self.connection.vendor != "sqlite" or not BRIEF.fullmatch(environ["PATH_INFO"]):
            return await asyncio.wrap_future(self.threads.submit(answer, environ))
        connections[DEFAULT_DB_ALIAS] = self.connection
        return answer(environ)


async def receive(protocol: HTTPProtocol, body: IO[bytes], length: int) -> bool:
    """Whether all of it came: half a form may be a valid one that nobody meant to send."""
    if not 0 < length <= settings.MAX_UPLOAD_SIZE:  # one too large is refused unread
        return True
    with suppress(ProtocolClosed, ProtocolError):
        async for chunk in protocol:
            body.write(chunk)
    whole = body.tell() == length
    body.seek(0)
    return whole


def environ_of(scope: Scope) -> WSGIEnvironment:
    host, _, port = scope.server.rpartition(":")
    environ = {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": scope.scheme,
    }
    for name, value in scope.headers.items():
        if "_" in name:  # it could pass for another header, such as the proxy's
            continue
        key = name.upper().replace("-", "_")
        key = key if key in {"CONTENT_TYPE", "CONTENT_LENGTH"} else f"HTTP_{key}"
        value = NEEDLESS_PARAMETER.sub("", value) if key == "CONTENT_TYPE" else value
        joint = "; " if key == "HTTP_COOKIE" else ","
        repeated = key.startswith("HTTP_") and key in environ
        environ[key] = f"{environ[key]}{joint}{value}" if repeated else value
    return environ
