import pytest

from tests.server import POSTGRESQL, Server, fresh_database


@pytest.fixture
def database_url():
    with fresh_database() as url:
        yield url


@pytest.fixture
def installation(tmp_path, database_url):
    """Not started, and with no database yet."""
    return Server(tmp_path / "data", database_url=database_url)


@pytest.fixture
def server(installation):
    with installation:
        yield installation


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """For tests that leave it as good as they found it."""
    with fresh_database() as url, Server(tmp_path_factory.mktemp("data"), database_url=url) as one:
        yield one


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgresql") and not POSTGRESQL:
        pytest.skip("needs PostgreSQL: .ci/with-postgresql make test")
    if item.get_closest_marker("sqlite") and POSTGRESQL:
        pytest.skip("is covered by the run on SQLite")
