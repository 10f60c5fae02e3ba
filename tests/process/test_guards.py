import logging

import pytest
from bs4 import BeautifulSoup
from django.core.exceptions import PermissionDenied
from django.templatetags.static import static
from django.test import Client
from django.urls import include, path

from riskweb.logs import Discreet
from riskweb.urls import handler400, handler403, handler404, handler500  # noqa: F401

SECRET = "Kq-Zx_" + "wVuTsRqPoNmLkJiH"
KEY = "0123456789abcdef" * 2


def broken(request, secret):
    raise LookupError(f"no faction for {secret} in game {KEY}")


def forbidden(request):
    raise PermissionDenied


urlpatterns = [
    path("broken/<secret>/", broken),
    path("forbidden/", forbidden),
    path("", include("riskweb.urls")),
]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db]

FORM = "application/x-www-form-urlencoded"
TROUBLES = {
    "too many fields": (400, lambda client: client.post("/language/", "a=1&" * 5000, FORM)),
    "torn upload": (400, lambda client: client.generic("POST", "/", "x", "multipart/form-data")),
    "forbidden": (403, lambda client: client.get("/forbidden/")),
    "no CSRF token": (403, lambda client: client.post("/language/")),
    "wrong link": (404, lambda client: client.get("/nowhere/")),
    "NUL in a link": (404, lambda client: client.get("/broken/a%00b/")),
    "huge form": (413, lambda client: client.post("/", "1" * 9 * 2**20, FORM)),
    "fault": (500, lambda client: client.get(f"/broken/{SECRET}/")),
}


def browser(**headers):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False, headers=headers)
    client.cookies["csrftoken"] = "a" * 32
    return client


@pytest.mark.parametrize(("status", "provoke"), TROUBLES.values(), ids=TROUBLES)
def test_trouble_is_a_page_in_the_readers_language_and_one_line_for_htmx(status, provoke):
    page = provoke(browser(accept_language="ru"))
    line = provoke(browser(accept_language="ru", hx_request="true"))
    assert page.status_code == line.status_code == status
    soup = BeautifulSoup(page.text, "html.parser")
    assert soup.html["lang"] == "ru"
    assert soup.select_one("[role=alert]").text == line.text
    assert line["Content-Type"].startswith("text/plain")
    assert "default-src 'self'" in page["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("referrer", "back"), [("http://riskweb/odds/",) * 2, ("http://other.example/", "/")]
)
def test_a_refused_form_leads_back_to_its_page_if_that_is_ours(referrer, back):
    page = browser(host="riskweb", referer=referrer).post("/language/")
    assert BeautifulSoup(page.text, "html.parser").select_one("main a")["href"] == back


@pytest.mark.parametrize("address", ["/", "/odds/", "/admin/", "/admin/auth/user/", "/nowhere/"])
def test_a_page_is_not_cached_framed_or_named_to_another_site(admin_client, address):
    headers = admin_client.get(address).headers
    assert "no-store" in headers["Cache-Control"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.fixture
def log(caplog, monkeypatch):
    monkeypatch.setattr(caplog.handler, "formatter", Discreet())  # every test has this handler
    return caplog


def test_a_fault_is_logged_with_its_traceback_and_without_secrets(log):
    browser().get(f"/broken/{SECRET}/?also={SECRET}")
    assert "500 for GET /broken/<secret>/" in log.text
    assert "LookupError: no faction for [hidden] in game [hidden]" in log.text
    assert SECRET not in log.text


def test_a_key_is_hidden_in_any_other_log_line_too(log):
    logging.getLogger("anything").error("at /t/%s/ and /join/%s/", KEY, SECRET)
    assert "at /t/[hidden]/ and /join/[hidden]/" in log.text


def test_the_real_server_logs_no_wrong_or_refused_link(shared_server):
    phone = shared_server.client()
    assert phone.get(f"/join/{SECRET}/typo").status == 404
    assert phone.request("POST", f"/admin/{SECRET}/").status == 403
    assert phone.get(f"/join/{SECRET}/", headers={"Host": "not a host"}).status == 400
    shared_server.stop()
    shared_server.start()
    assert "400 for GET" in shared_server.output
    assert SECRET not in shared_server.output


def test_a_huge_upload_is_refused_before_it_is_sent(shared_server):
    headers = {"Content-Type": "multipart/form-data; boundary=x", "Content-Length": str(10**12)}
    reply = shared_server.client().request(
        "POST", "/admin/battles/campaign/import/", headers=headers
    )
    assert reply.status == 413
    assert "at most 256 MB" in reply.text


def test_a_static_file_is_compressed_and_kept_for_good_only_under_its_digest(shared_server):
    phone = shared_server.client()
    reply = phone.get(static("django_htmx/htmx-2.min.js"))
    assert len(reply.sent) < len(reply.text) / 2
    assert "immutable" in reply.headers["Cache-Control"]

    outdated = phone.get("/static/riskweb.css?v=older")
    assert "immutable" not in outdated.headers["Cache-Control"]
    assert (
        phone.get(outdated.path, headers={"If-None-Match": outdated.headers["ETag"]}).status == 304
    )


def test_the_first_load_is_at_most_50_kb_as_sent(shared_server):
    phone = shared_server.client()
    page = phone.get("/")
    links = {tag.get("src") or tag["href"] for tag in page.soup.select("[src], link[href]")}
    replies = [page, *map(phone.get, links)]
    assert {reply.status for reply in replies} == {200}
    assert sum(len(reply.sent) + len(str(reply.headers)) for reply in replies) <= 50_000


def test_an_unchanged_static_file_has_no_body(client):
    gzip = {"Accept-Encoding": "gzip"}
    tag = client.get("/static/riskweb.css", headers=gzip)["ETag"]
    reply = client.get("/static/riskweb.css", headers=gzip | {"If-None-Match": tag})
    assert (reply.status_code, reply.getvalue()) == (304, b"")
