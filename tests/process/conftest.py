import pytest

from tests.server import Server, fresh_database


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An installation that is never started. Copying its database is quicker than migrating."""
    with fresh_database() as url:
        original = Server(tmp_path_factory.mktemp("migrated"), database_url=url)
        original.run("migrate")
        yield original


@pytest.fixture
def database_url():
    with fresh_database() as url:
        yield url


@pytest.fixture
def installation(tmp_path, database_url):
    """Not started, and with no database yet."""
    return Server(tmp_path / "data", database_url=database_url)


@pytest.fixture
def server(installation, migrated):
    with installation.copy_database_of(migrated):
        yield installation


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory, migrated):
    """For tests that leave it as good as they found it."""
    with fresh_database() as url:
        one = Server(tmp_path_factory.mktemp("data"), database_url=url)
        with one.copy_database_of(migrated):
            yield one
