"""Between Granian and Django: many threads wait on the network, and few run Django.

A phone that loses the Wi-Fi halfway through a POST keeps its thread waiting. So there are threads
to spare, and a request takes one of the few database connections only once all of it has come.
"""

from contextlib import closing
from queue import SimpleQueue
from tempfile import SpooledTemporaryFile
from threading import Lock
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import DEFAULT_DB_ALIAS, connections

from battles.polls import is_quiet_poll
from riskweb.middleware import HEADERS
from riskweb.wsgi import application

# SQLite never waits on a network, so more threads would only fight over the interpreter.
AT_ONCE = {"sqlite": 2, "postgresql": 4}
CHUNK = 2**20


class Gateway:
    def __init__(self) -> None:
        self.line = Lock()
        self.idle: SimpleQueue[Any] = SimpleQueue()
        for _ in range(AT_ONCE[connections[DEFAULT_DB_ALIAS].vendor]):
            connection = connections.create_connection(DEFAULT_DB_ALIAS)
            connection.inc_thread_sharing()
            self.idle.put(connection)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        length = int(environ.get("CONTENT_LENGTH") or 0)
        if not 0 < length <= settings.MAX_UPLOAD_SIZE:  # one too large is refused unread
            return self.answer(environ, start_response)
        with SpooledTemporaryFile(CHUNK) as body:
            while chunk := environ["wsgi.input"].read(CHUNK):
                body.write(chunk)
            if body.tell() < length:
                # Half a form may be a valid one that nobody meant to send.
                start_response("400 Bad Request", [])
                return []
            body.seek(0)
            return self.answer({**environ, "wsgi.input": body}, start_response)

    def answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        with self.line:  # or a thread that has just finished would jump the queue
            connection = self.idle.get()
        connections[DEFAULT_DB_ALIAS] = connection
        try:
            if _is_poll(environ) and is_quiet_poll(WSGIRequest(environ)):
                start_response("204 No Content", list(HEADERS.items()))
                return []
            with closing(application(environ, start_response)) as response:
                return list(response)
        finally:
            self.idle.put(connection)


def _is_poll(environ: WSGIEnvironment) -> bool:
    return bool(environ["REQUEST_METHOD"] == "GET" and environ["PATH_INFO"].endswith("/poll/"))
