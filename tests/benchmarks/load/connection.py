"""An HTTP client that costs little enough to run thousands of phones beside the server."""

import asyncio
import gzip
from typing import NamedTuple
from urllib.parse import urlencode

import httptools


class Reply(NamedTuple):
    status: int
    headers: dict  # by their names in lower case
    text: str


class Connection(asyncio.Protocol):
    """One request at a time. `on_chunk` is given the body as it comes, as a stream needs."""

    @classmethod
    async def to(cls, port):
        _, connection = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        return connection

    async def ask(self, path, headers, form=None, on_chunk=None):
        body = urlencode(form).encode() if form else b""
        if form:
            kind = "application/x-www-form-urlencoded"
            headers = headers | {"Content-Type": kind, "Content-Length": len(body)}
        lines = [f"{'POST' if form else 'GET'} {path} HTTP/1.1", "Host: 127.0.0.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        self.headers, self.chunks = {}, []
        self.on_body = on_chunk or self.chunks.append
        self.parser = httptools.HttpResponseParser(self)
        self.reply = asyncio.get_running_loop().create_future()
        self.transport.write("\r\n".join([*lines, "", ""]).encode() + body)
        try:
            return await self.reply
        except asyncio.CancelledError:
            self.close()
            raise

    @property
    def is_open(self):
        return not self.transport.is_closing()

    def close(self):
        self.transport.abort()

    # What asyncio calls.

    def connection_made(self, transport):
        self.transport, self.reply = transport, None

    def data_received(self, data):
        self.parser.feed_data(data)

    def connection_lost(self, error):
        if self.reply and not self.reply.done():
            self.reply.set_exception(ConnectionResetError("the server hung up"))

    # What httptools calls.

    def on_header(self, name, value):
        self.headers[name.decode().lower()] = value.decode()

    def on_message_complete(self):
        body = b"".join(self.chunks)
        if self.headers.get("content-encoding") == "gzip":
            body = gzip.decompress(body)
        if not self.reply.done():
            self.reply.set_result(Reply(self.parser.get_status_code(), self.headers, body.decode()))
