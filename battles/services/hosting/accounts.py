"""The first game master's account, and the way back into any account."""

import secrets

from axes.utils import reset as forget_failed_sign_ins
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from battles.errors import Refusal

FIRST_GM = "gm"
UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def create_first_gm() -> str | None:
    """Returns the new account's password, or None if the installation has its superuser."""
    if User.objects.filter(is_superuser=True).exists():
        return None
    password = _new_password()
    try:
        with transaction.atomic():
            User.objects.create_superuser(FIRST_GM, password=password)
    except IntegrityError:
        return None  # another server, starting at the same moment, made it and shows its password
    return password


@transaction.atomic
def reset_password(*, name: str) -> str:
    """Give an account a new password, and lift any lock on signing in to it."""
    accounts = {user.username: user for user in User.objects.order_by("username")}
    if name not in accounts:
        raise Refusal(
            _("There is no account “%(name)s”. The accounts are: %(accounts)s.")
            % {"name": name, "accounts": ", ".join(accounts)}
        )
    password = _new_password()
    accounts[name].set_password(password)
    accounts[name].is_active = True
    accounts[name].save(update_fields=["password", "is_active"])
    forget_failed_sign_ins(username=name)
    return password


def _new_password() -> str:
    """79 bits that can be copied from a laptop's screen to a phone."""
    groups = ("".join(secrets.choice(UNMISTAKABLE) for _letter in range(4)) for _group in range(4))
    return "-".join(groups)
