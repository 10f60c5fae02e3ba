import pytest
from django.http import HttpResponse
from django.middleware.csrf import get_token

from battles.polls import shared


def ask(rf, text, address="/news/", revision=1, status=200, **headers):
    request = rf.get(address, headers=headers)
    return shared(request, revision, lambda: HttpResponse(text, status=status)).content.decode()


def test_the_same_question_is_drawn_once(rf):
    assert [ask(rf, "first"), ask(rf, "second")] == ["first", "first"]


@pytest.mark.parametrize(
    "other", [{"address": "/news/?unit=2"}, {"revision": 2}, {"Accept-Encoding": "gzip"}]
)
def test_another_question_is_drawn_afresh(rf, other):
    assert [ask(rf, "first"), ask(rf, "second", **other)] == ["first", "second"]


def test_a_refusal_is_not_shared(rf):
    assert [ask(rf, "no", status=403), ask(rf, "yes")] == ["no", "yes"]


def test_a_reply_with_a_csrf_token_is_not_shared(rf):
    request = rf.get("/news/")
    shared(request, 1, lambda: HttpResponse(get_token(request)))
    assert ask(rf, "another phone's") == "another phone's"
