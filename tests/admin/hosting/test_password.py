"""Choosing the first password, after coming by the start-up link."""

from copy import deepcopy

from django.contrib.sessions.middleware import SessionMiddleware
from django.test import Client

from battles.admin.hosting.password import CAME_BY_LINK
from tests.admin.desk import Desk, submission
from tests.campaigns import live


def test_a_second_click_that_overtakes_the_first_reply_signs_nobody_out(db, monkeypatch):
    desk, second, replies = Desk(live()), Client(), []
    session = desk.client.session
    session[CAME_BY_LINK] = True
    session.save()
    typed = dict.fromkeys(["new_password1", "new_password2"], "four words at least")
    click = submission(desk.visit("/admin/password/"), "Save the password", **typed)
    second.cookies = deepcopy(desk.client.cookies)
    finish = SessionMiddleware.process_response

    def overtaken(*given):
        monkeypatch.setattr(SessionMiddleware, "process_response", finish)
        replies.append(second.post(*click))
        return finish(*given)

    monkeypatch.setattr(SessionMiddleware, "process_response", overtaken)
    replies.append(desk.client.post(*click))
    assert [each.get("Location") for each in replies] == ["/admin/"] * 2
    assert desk.client.get("/admin/").status_code == 200
