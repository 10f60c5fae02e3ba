"""What every test starts with, and the marks that sort the tests into the Makefile's targets."""

import gc
import random

import pytest
from django.core.cache import caches
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.server import POSTGRESQL, ROOT

DATABASE_FIXTURES = {"db", "transactional_db", "database_url", "migrated"}

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    folder = item.path.relative_to(ROOT / "tests").parts[0]
    if folder in {"browser", "process"}:
        item.add_marker("slow")
    if folder == "browser":
        item.add_marker("browser")
    if item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames):
        item.add_marker("database")


def pytest_collection_finish():
    """As in the server. Collecting garbage would otherwise take a fifteenth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgresql") and not POSTGRESQL:
        pytest.skip("needs PostgreSQL: make test-postgresql")
    if item.get_closest_marker("sqlite") and POSTGRESQL:
        pytest.skip("is covered by the run on SQLite")


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """A test draws the same numbers at every run, through `random` and through `secrets`."""
    random.seed(request.node.nodeid)
    chance = random.Random(f"secrets of {request.node.nodeid}")
    for method in ["random", "getrandbits", "randbytes"]:
        monkeypatch.setattr(random.SystemRandom, method, getattr(chance, method))


@pytest.fixture(autouse=True)
def empty_caches():
    """Another test's database may have had the same address at the same revision."""
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active in the thread."""
    with translation.override("en"):
        yield
