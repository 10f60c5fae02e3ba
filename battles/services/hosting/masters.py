"""Adding a game master, who is sent a link by which to choose a password.

The link is one of Django's password tokens, so nothing is stored. It ends when the account's
password changes, or after `PASSWORD_RESET_TIMEOUT`.
"""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator as tokens
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Campaign
from battles.services.campaign.setup.details import add_master, remove_master
from battles.services.hosting import accounts

MOST_MASTERS = 200


@transaction.atomic
def add(*, name: str, campaigns: Iterable[Campaign], is_superuser: bool, by: str) -> User:
    """The account has no password until its link is used."""
    names = [each.casefold() for each in User.objects.values_list("username", flat=True)]
    taken = Refusal(_("That name is taken. Choose another."), field="name")
    if name.casefold() in names:
        raise taken
    if len(names) >= MOST_MASTERS:
        message = _("A server has at most %(most)s game masters. Remove one first.")
        raise Refusal(message % {"most": MOST_MASTERS})
    try:
        account = User.objects.create_user(name, is_staff=True, is_superuser=is_superuser)
    except IntegrityError:
        raise taken from None
    for campaign in campaigns:
        add_master(campaign=campaign, username=account.username, by=by)
    return account


@transaction.atomic
def change(
    *,
    account: User,
    joins: Iterable[Campaign],
    leaves: Iterable[Campaign],
    is_superuser: bool,
    by: str,
) -> None:
    account.is_superuser = is_superuser
    account.save(update_fields=["is_superuser"])
    for campaign in joins:
        add_master(campaign=campaign, username=account.username, by=by)
    for campaign in leaves:
        try:
            remove_master(campaign=campaign, username=account.username, by=by)
        except Refusal as refusal:
            raise Refusal(f"{campaign}: {refusal.message}", field="campaigns") from refusal


def start_again(*, account: User) -> None:
    """End the account's password, sessions and links, any of which may be in other hands."""
    account.set_unusable_password()
    account.is_active = account.is_staff = True
    account.save(update_fields=["password", "is_active", "is_staff"])


def token_for(account: User) -> str | None:
    """For an account that waits for its password. Using one token ends all the others."""
    return tokens.make_token(account) if _is_waiting(account) else None


def invited(*, pk: int, token: str) -> User | None:
    account = User.objects.filter(pk=pk).first()
    is_good = account and _is_waiting(account) and tokens.check_token(account, token)
    return account if is_good else None


@transaction.atomic
def accept(*, pk: int, token: str, password: str) -> User | None:
    """Use the link up. Of two requests at the same moment, one gets None."""
    User.objects.select_for_update().filter(pk=pk).first()
    if account := invited(pk=pk, token=token):
        accounts.set_password(account=account, password=password)
    return account


def _is_waiting(account: User) -> bool:
    return account.is_active and not account.has_usable_password()
