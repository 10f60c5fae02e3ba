"""The settings that take some working out."""

import os
import re
import secrets
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
KEY_LENGTH = 64


def database(url: str, *, data_dir: Path) -> dict[str, Any]:
    given: dict[str, Any] = (
        _parse_database_url(url)
        if url
        else {"ENGINE": SQLITE, "NAME": data_dir / "riskweb.sqlite3"}
    )
    options: dict[str, Any]
    if given["ENGINE"] == SQLITE:
        options = {
            "transaction_mode": "IMMEDIATE",  # or a reader that turns writer fails without waiting
            "timeout": 20,
            # Without `fullfsync`, macOS leaves a confirmed write in the drive's own cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
    else:
        options = {"connect_timeout": 5, "tcp_user_timeout": 10_000}
    return {
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": given["ENGINE"] == POSTGRESQL,
        **given,
        "OPTIONS": options | given.get("OPTIONS", {}),
    }


def _parse_database_url(url: str) -> dict[str, Any]:
    # The message leaves the value out: it may hold a password.
    wrong = ImproperlyConfigured(
        "DATABASE_URL must be like postgres://user:password@host/name or sqlite:////path/to/file"
    )
    if not url.startswith(("postgres://", "postgresql://", "sqlite:///")):
        raise wrong
    try:
        given: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        raise wrong from None
    if given.get("NAME") in {None, "", ":memory:"}:
        raise wrong
    if given["ENGINE"] == POSTGRESQL and not find_spec("psycopg"):
        raise ImproperlyConfigured("PostgreSQL needs its driver: pip install 'psycopg[binary]'")
    return given


def public_url(text: str) -> str:
    """The origin that the HTTPS proxy answers at, with no slash after it."""
    text = text.strip().lower().removesuffix("/")
    if text and not re.fullmatch(r"https://[a-z0-9.-]+(:\d+)?", text):
        raise ImproperlyConfigured(f"RISKWEB_URL must be like https://risk.example.org, not {text}")
    return text


@cache
def kept_secret_key(data_dir: Path) -> str:
    """The key in the data folder. Of several processes that find none, one makes it for all."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = data_dir / "secret-key"
    with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+", encoding="ascii") as file:
        locks.lock(file, locks.LOCK_EX)
        key = file.read().strip()
        if len(key) < KEY_LENGTH:  # new, or cut short by a power failure
            key = secrets.token_hex(KEY_LENGTH // 2)
            file.seek(0)
            file.write(key)
            file.truncate()
            os.fsync(file.fileno())
        locks.unlock(file)
    return key


def language(text: str, *, among: list[tuple[str, str]]) -> str:
    code = text.strip().lower() or "en"
    if code not in dict(among):
        raise ImproperlyConfigured(f"RISKWEB_LANGUAGE must be one of {', '.join(dict(among))}")
    return code
