"""Riskweb behind a real nginx, with the configuration that docs/hosting.md gives."""

import re
import socket
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPSConnection

import pytest

from tests.process.dice import form_on, roll
from tests.programs import program
from tests.server import ROOT, Server, reserve_port, wait_until

pytestmark = pytest.mark.sqlite

HOST = "risk.example.org"
HEADERS = {"Host": HOST, "Origin": f"https://{HOST}"}
# What a system's own nginx.conf would put around the manual's block.
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    access_log off; gzip on;
    {}
}}
"""


class Nginx:
    def __init__(self, folder, upstream):
        self.folder, self.upstream, self.port = folder, upstream, reserve_port(self)

    def configuration(self):
        """Only the ports and the certificate's place differ from the manual's."""
        manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
        [block] = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
        for theirs, ours in {
            r"listen 443": f"listen 127.0.0.1:{self.port}",
            r"127\.0\.0\.1:8000": f"127.0.0.1:{self.upstream}",
            r"/etc/ssl/\S+\.crt": "certificate",
            r"/etc/ssl/\S+\.key": "key",
        }.items():
            block, count = re.subn(theirs, ours, block)
            assert count, f"the manual no longer has {theirs}"
        return SURROUNDINGS.format(block)

    def start(self):
        certify = "req -x509 -newkey rsa:2048 -noenc -keyout key -out certificate"
        certify += f" -subj /CN={HOST} -addext subjectAltName=IP:127.0.0.1"
        openssl = program("OPENSSL", "openssl")
        subprocess.run([openssl, *certify.split()], cwd=self.folder, check=True)
        (self.folder / "nginx.conf").write_text(self.configuration())
        nginx = program("NGINX", "nginx", "/usr/sbin/nginx")
        return subprocess.Popen([nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def connection(self):
        trust = ssl.create_default_context(cafile=self.folder / "certificate")
        return HTTPSConnection("127.0.0.1", self.port, timeout=20, context=trust)


@pytest.fixture
def server(tmp_path, migrated):
    with Server(tmp_path / "data", RISKWEB_URL=f"https://{HOST}").copy_database_of(migrated) as one:
        yield one


@pytest.fixture
def nginx(tmp_path, server):
    proxy = Nginx(tmp_path, server.port)
    with proxy.start() as process:
        try:
            wait_until(lambda: process.poll() is not None or proxy.is_listening(), "nginx listens")
            assert process.poll() is None, "nginx refused the configuration"
            yield proxy
        finally:
            process.kill()


def revision_on(page):
    return int(form_on(page)[1]["revision"])


def test_each_roll_is_heard_on_an_open_stream(server, nginx):
    phone = server.client(headers=HEADERS)
    phone.connection = nginx.connection()
    table = roll(phone, phone.get("/"))

    with closing(nginx.connection()) as listener:
        listener.request("GET", f"{table.path}events/", headers=phone.headers)
        stream = listener.getresponse()
        revisions = (int(line[5:]) for line in stream if line.startswith(b"data:"))

        assert stream.headers.get_content_type() == "text/event-stream"
        assert next(revisions) == revision_on(table)
        for _ in range(2):
            table = roll(phone, table)
            assert next(revisions) == revision_on(table)
