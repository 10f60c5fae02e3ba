import pytest
from django.core.cache import caches
from django.utils import translation
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
