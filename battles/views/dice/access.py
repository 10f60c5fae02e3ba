"""Finding a table by its link, and remembering it on the phone."""

import re

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_http_methods

from battles.formats.numbers import read_whole_number
from battles.models import Table
from battles.services.revisions import LARGEST_REVISION

KEY = re.compile(r"[0-9a-f]{32}")
RECENT_COOKIE = "tables"
RECENT_TABLES = 8
TOKEN_COOKIE = "new_table"
A_DAY = 24 * 60 * 60
A_YEAR = 365 * A_DAY

pages_and_forms = require_http_methods(["GET", "HEAD", "POST"])


def table_or_404(key: str, watching: bool = False) -> Table:
    return get_object_or_404(Table, **{"watch_key" if watching else "key": key})


def revision_or_404(key: str, watching: bool = False) -> int:
    """Much quicker than reading the whole table, for a phone that only asks for news."""
    tables = Table.objects.filter(**{"watch_key" if watching else "key": key})
    for revision in tables.values_list("revision", flat=True):
        return revision
    raise Http404


def read_number(text: str | None) -> int:
    """A revision or a count that a page sent. Anything else is -1, which is no revision."""
    number = read_whole_number(text or "")
    return number if number is not None and number <= LARGEST_REVISION else -1


def recent_keys(request: HttpRequest) -> list[str]:
    return KEY.findall(request.COOKIES.get(RECENT_COOKIE, ""))[:RECENT_TABLES]


def recent_tables(request: HttpRequest) -> QuerySet[Table]:
    return Table.objects.filter(key__in=recent_keys(request)).order_by("-changed")


def remember(request: HttpRequest, response: HttpResponse, table: Table) -> None:
    keys = list(dict.fromkeys([table.key, *recent_keys(request)]))[:RECENT_TABLES]
    _set_cookie(request, response, RECENT_COOKIE, ".".join(keys), max_age=A_YEAR)


def kept_token(request: HttpRequest) -> str | None:
    """The token of the table that this phone was last shown on `/`."""
    token = request.COOKIES.get(TOKEN_COOKIE, "")
    return token if KEY.fullmatch(token) else None


def keep_token(request: HttpRequest, response: HttpResponse, token: str) -> None:
    _set_cookie(request, response, TOKEN_COOKIE, token, max_age=A_DAY)


def forget_token(response: HttpResponse) -> None:
    response.delete_cookie(TOKEN_COOKIE, samesite="Lax")


def _set_cookie(
    request: HttpRequest, response: HttpResponse, name: str, value: str, *, max_age: int
) -> None:
    response.set_cookie(
        name, value, max_age=max_age, httponly=True, samesite="Lax", secure=request.is_secure()
    )
