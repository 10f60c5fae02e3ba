"""Game masters' accounts: making the first, and setting a new password."""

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


def hosts_account() -> User | None:
    """The oldest superuser who may sign in."""
    return (
        User.objects.filter(is_superuser=True, is_staff=True, is_active=True).order_by("pk").first()
    )


def set_password(*, account: User, password: str) -> None:
    """It also lifts any lock on signing in to the account."""
    account.set_password(password)
    account.is_active = True
    account.save(update_fields=["password", "is_active"])
    forget_failed_sign_ins(username=account.username)


@transaction.atomic
def reset_password(*, name: str) -> str:
    """Give an account a random password, and return it."""
    accounts = {user.username: user for user in User.objects.order_by("username")}
    if name not in accounts:
        raise Refusal(
            _("There is no account “%(name)s”. The accounts are: %(accounts)s.")
            % {"name": name, "accounts": ", ".join(accounts)}
        )
    password = _new_password()
    set_password(account=accounts[name], password=password)
    return password


def _new_password() -> str:
    """79 bits that can be copied from a laptop's screen to a phone."""
    groups = ("".join(secrets.choice(UNMISTAKABLE) for _letter in range(4)) for _group in range(4))
    return "-".join(groups)
