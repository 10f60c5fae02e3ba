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
from django.db import DEFAULT_DB_ALIAS, connections

from riskweb.wsgi import application

AT_ONCE = 4
CHUNK = 2**20


class Gateway:
    def __init__(self) -> None:
        self.line = Lock()
        self.idle: SimpleQueue[Any] = SimpleQueue()
        for _ in range(AT_ONCE):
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
            with closing(application(environ, start_response)) as response:
                return list(response)
        finally:
            self.idle.put(connection)
