"""Django's forms for an account, made so that they cannot lock the last superuser out."""

from typing import Any

from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

LOCKED_OUT = _(
    "This is the only superuser who can sign in, so nobody could undo that. "
    "Make another superuser first."
)


def _is_the_only_superuser(user: User) -> bool:
    superusers = User.objects.filter(is_superuser=True, is_active=True, is_staff=True)
    return [each for each in superusers if each.has_usable_password() or each == user] == [user]


class AccountForm(UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        for flag in "is_active", "is_superuser":
            if not self.cleaned_data.get(flag) and _is_the_only_superuser(self.instance):
                self.add_error(flag, LOCKED_OUT)
        return super().clean()


class AccountPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        disabling = self.cleaned_data.get("usable_password") == "false"
        if disabling and _is_the_only_superuser(self.user):
            self.add_error(None, LOCKED_OUT)
        return super().clean()
