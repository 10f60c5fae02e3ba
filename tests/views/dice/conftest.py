import pytest

from tests.tables import Seat


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def seat():
    """At `/`, with nothing stored yet."""
    return Seat()
