"""The real server, as a process of its own, and a small client for it.

with fresh_database() as url, Server(tmp_path, database_url=url) as server:
    game = json.loads(server.run("demo", "--json").stdout)
    phone = server.client()
    phone.get("/")
    phone.post("/", {"attackers": 5, ...})
    server.kill()
    server.start()
"""

import gzip
import http.client
import os
import re
import select
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
import uuid
import weakref
from contextlib import closing, contextmanager, suppress
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urljoin, urlsplit

import psutil
import psycopg
from bs4 import BeautifulSoup

from tests.commands import refusal_in

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 120
POSTGRESQL = url if (url := os.environ.get("DATABASE_URL", "")).startswith("postgres") else None


def reserve_port(owner):
    """A port that the system will give to nobody else while `owner` lives.

    Linux lets a server bind beside a socket that does not listen. Elsewhere it is only free now.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port, release = holder.getsockname()[1], weakref.finalize(owner, holder.close)
    if not psutil.LINUX:
        release()
    return port


def wait_until(condition, what):
    """Returns the first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.03)
    return value


@contextmanager
def fresh_database():
    """A URL for `Server`, of the kind that the tests are running on: empty for SQLite."""
    if not POSTGRESQL:
        yield ""
        return
    name = f"riskweb_test_{uuid.uuid4().hex}"
    try:
        yield urlsplit(POSTGRESQL)._replace(path=name).geturl()  # the server creates it
    finally:
        on_postgresql(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


def url_of(database):
    """The `DATABASE_URL` for one of Django's `settings_dict`."""
    if POSTGRESQL:
        return urlsplit(POSTGRESQL)._replace(path=database["NAME"]).geturl()
    return f"sqlite:///{database['NAME']}"


def name_in(database_url):
    return urlsplit(database_url).path.removeprefix("/")


def on_postgresql(statement):
    with psycopg.connect(POSTGRESQL, dbname="postgres", autocommit=True) as maintenance:
        maintenance.execute(statement)


class Server:
    """An installation in `folder`: on SQLite, unless given a `database_url`.

    `run` works whether or not it has been started. Extra keywords are environment variables.
    """

    def __init__(self, folder, *, database_url="", settings="riskweb.settings", **variables):
        self.folder = Path(folder)
        self.port = reserve_port(self)
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, str(ROOT / "manage.py")]
        self.process = None
        self.output = ""  # stdout and stderr, of every start
        self.clients = []
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("RISKWEB_", "DJANGO_"))},
            "DATABASE_URL": database_url,
            "DJANGO_SETTINGS_MODULE": settings,
            "RISKWEB_DATA_DIR": str(folder),
            **variables,
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        for client in self.clients:
            client.close()
        self.kill()

    @property
    def password(self):
        """The first game master's, as the first start showed it."""
        wait_until(lambda: "Ctrl-C" in self.output, "the greeting is read")
        return re.search(r"Password: (\S+)", self.output)[1]

    def copy_database_of(self, other):
        """Take a copy of another installation's database, which must not be in use."""
        if POSTGRESQL:
            ours, theirs = (each.environment["DATABASE_URL"] for each in [self, other])
            on_postgresql(f"CREATE DATABASE {name_in(ours)} TEMPLATE {name_in(theirs)}")
        else:
            self.folder.mkdir(exist_ok=True)
            shutil.copy(other.folder / "riskweb.sqlite3", self.folder)
        return self

    def run(self, *arguments, check=True):
        """Run a `riskweb` command on this installation's data."""
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def refusal(self, *arguments):
        """The one line with which a command turns these arguments down."""
        return refusal_in(self.run(*arguments, check=False))

    def shell(self, code):
        """What the Python `code` prints, run on this installation's data."""
        return self.run("shell", "--no-imports", "-c", code).stdout

    def start(self):
        """Start, or start again on the same port, and wait until it is ready."""
        self.process = subprocess.Popen(
            [*self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port)],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._reader = threading.Thread(target=self._read, args=[self.process.stdout], daemon=True)
        self._reader.start()
        try:
            wait_until(self._is_ready, "the server is ready")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """Ctrl-C. Returns the exit status."""
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        return self._wait()

    def kill(self):
        """`kill -9`, of the worker too."""
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._wait()

    def processes(self):
        """The main process, then its worker, as psutil's objects."""
        if self.process.poll() is not None:
            return []
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def client(self, **options):
        self.clients.append(client := Client(self.port, **options))
        return client

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _read(self, pipe):
        with pipe:
            for line in pipe:
                self.output += line

    def _wait(self):
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        wait_until(lambda: not self.is_listening(), "the port is free")
        return status

    def _is_ready(self):
        if self.process.poll() is not None:
            self._reader.join(PATIENCE)
            raise AssertionError(f"the server stopped:\n{self.output}")
        with suppress(OSError), closing(Client(self.port)) as client:
            return client.get("/healthz").status == 200
        return False


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    sent: bytes  # the body as it crossed the network
    path: str  # after any redirects

    @property
    def text(self):
        zipped = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.sent) if zipped else self.sent).decode()

    @property
    def soup(self):
        return BeautifulSoup(self.text, "html.parser")


class Client:
    """One phone: one kept-alive connection, and its cookies. It never resends by itself.

    `post` sends the CSRF token of the last page with a form. To move a phone to another server,
    give a new client its `cookies`.
    """

    def __init__(self, port, *, cookies=None, headers=None):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        self.cookies = {} if cookies is None else cookies
        self.headers = {"Accept-Encoding": "gzip", **(headers or {})}

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, data=(), *, headers=None, **options):
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
        }
        body = urlencode(data, doseq=True).encode()
        return self.request("POST", path, body, headers=form | (headers or {}), **options)

    def sign_in(self, password, name="gm"):
        self.get("/admin/login/")
        return self.post("/admin/login/", {"username": name, "password": password})

    def request(self, method, path, body=None, *, headers=None, htmx=False, follow=True):
        sent = self.headers | (headers or {}) | ({"HX-Request": "true"} if htmx else {})
        if self.cookies:
            sent["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if self.connection.sock and select.select([self.connection.sock], [], [], 0)[0]:
            self.close()  # the server hung up while we were idle
        try:
            self.connection.request(method, path, body, sent)
            response = self.connection.getresponse()
            reply = Reply(response.status, response.headers, response.read(), path)
        except (OSError, http.client.HTTPException) as error:
            self.close()
            raise ConnectionError(error) from error
        for header in reply.headers.get_all("Set-Cookie", []):
            self.cookies.update({k: v.coded_value for k, v in SimpleCookie(header).items()})
        if follow and reply.status in {301, 302, 303}:
            target = urlsplit(urljoin(path, reply.headers["Location"]))
            return self.get(target._replace(scheme="", netloc="", fragment="").geturl(), htmx=htmx)
        return reply

    def close(self):
        self.connection.close()
