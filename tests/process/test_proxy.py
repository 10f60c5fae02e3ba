"""The set-up that docs/hosting.md gives for an HTTPS proxy. The client here plays the proxy."""

import pytest

from tests.server import Server, fresh_database

PROXIED = {
    "Host": "risk.example.org",
    "Origin": "https://risk.example.org",
    "X-Forwarded-Proto": "https",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory, migrated):
    folder, public = tmp_path_factory.mktemp("data"), "https://risk.example.org/"
    with fresh_database() as url:
        server = Server(folder, database_url=url, RISKWEB_URL=public)
        with server.copy_database_of(migrated):
            yield server


def test_djangos_deployment_check_is_clean(server):
    done = server.run("check", "--deploy", "--fail-level", "DEBUG")
    assert "no issues (0 silenced)" in done.stdout


def test_the_gm_signs_in_and_every_cookie_is_secure(server):
    gm = server.client(headers=PROXIED)
    gm.get("/admin/login/")
    reply = gm.post("/admin/login/", {"username": "gm", "password": server.password}, follow=False)
    assert reply.status == 302
    assert all("Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie"))
    assert "max-age" in reply.headers["Strict-Transport-Security"]
    assert "Riskweb is at https://risk.example.org/" in server.output


def test_plain_http_is_sent_to_https_and_another_host_is_refused(server):
    plain = server.client(headers={"Host": "risk.example.org"}).get("/odds/", follow=False)
    assert plain.headers["Location"] == "https://risk.example.org/odds/"
    assert server.client(headers=PROXIED | {"Host": "other.example"}).get("/").status == 400
    assert server.client().get("/healthz").status == 200


def test_a_client_is_known_by_the_address_that_the_proxy_added(server):
    def guess(forwarded_for):
        client = server.client(headers=PROXIED | {"X-Forwarded-For": forwarded_for})
        return client.sign_in("wrong", name="ana").status

    assert [guess(f"10.0.0.{n}, 192.0.2.1") for n in range(10)] == [200] * 9 + [429]
    assert guess("192.0.2.1, 192.0.2.2") == 200
