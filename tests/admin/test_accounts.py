"""The last superuser cannot lock themselves out."""

import pytest
from django.contrib.auth.models import User

from tests.admin.desk import account, signed_in

LIST = "/admin/auth/user/"
LOCK_OUTS = {
    "inactive": ("change/", {"username": "root", "is_superuser": "on"}),
    "no superuser": ("change/", {"username": "root", "is_active": "on"}),
    "no password": ("password/", {"usable_password": "false", "unset-password": "yes"}),
}


@pytest.fixture
def root(db):
    return account("root", is_superuser=True)


def can_sign_in(user):
    user.refresh_from_db()
    return user.is_active and user.is_superuser and user.has_usable_password()


@pytest.mark.parametrize(("page", "form"), LOCK_OUTS.values(), ids=LOCK_OUTS)
def test_it_is_refused_until_there_is_another_superuser(root, page, form):
    account("retired", is_superuser=True, is_active=False)
    client = signed_in(root)
    assert "Make another superuser first" in client.post(f"{LIST}{root.pk}/{page}", form).text
    assert can_sign_in(root)
    account("heir", is_superuser=True)
    client.post(f"{LIST}{root.pk}/{page}", form)
    assert not can_sign_in(root)


def test_nobody_deletes_their_own_account(root):
    client, ticked = signed_in(root), {"action": "delete_selected", "_selected_action": root.pk}
    assert "cannot delete your own account" in client.post(LIST, ticked).text
    assert client.post(LIST, ticked | {"post": "yes"}).status_code == 403
    assert client.post(f"{LIST}{root.pk}/delete/", {"post": "yes"}).status_code == 403
    assert User.objects.get() == root
