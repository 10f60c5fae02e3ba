"""GMs' accounts, for superusers. Players have none, so every account is a GM's."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group, User
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from battles.admin.receipts import answered_once, password_page
from battles.forms.desk.accounts import AccountForm, AccountPasswordForm

admin.site.unregister([Group, User])
admin.site.password_change_template = "admin/desk/accounts/own_password.html"


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    """Django's own pages, with receipts. The desk links only to the one that deletes."""

    list_display = ["username", "is_active", "is_superuser", "last_login"]
    list_filter = []
    fieldsets = [(None, {"fields": ["username", "password", "is_active", "is_superuser"]})]
    add_fieldsets = ((None, {"fields": ["username", "password1", "password2"]}),)
    form = AccountForm
    change_password_form = AccountPasswordForm
    add_form_template = "admin/desk/accounts/add.html"
    change_list_template = "admin/desk/accounts/list.html"
    change_form_template = "admin/desk/accounts/change.html"
    change_user_password_template = "admin/desk/accounts/password.html"
    delete_confirmation_template = "admin/desk/accounts/delete.html"
    delete_selected_confirmation_template = "admin/desk/accounts/delete.html"

    def get_urls(self) -> list[URLPattern]:
        return [
            path("<id>/password/", password_page(self.user_change_password)),
            *super().get_urls(),
        ]

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return answered_once(super().changeform_view)(request, *args, **kwargs)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django's own title does not decline the word for a user in Russian."""
        return super().add_view(request, extra_context={"title": _("Add a game master")})

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return answered_once(super().changelist_view)(request, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return answered_once(super().delete_view)(request, *args, **kwargs)

    def response_delete(self, request: HttpRequest, obj_display: str, obj_id: int) -> HttpResponse:
        messages.success(request, _("The account is deleted: %(name)s.") % {"name": obj_display})
        return redirect("desk_masters")

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Nobody deletes their own account, so one superuser always remains."""
        return obj != request.user and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)


@password_page
def change_own_password(request: HttpRequest) -> HttpResponse:
    """Success is told in a message, which the sign-in page can show too."""
    reply = admin.site.password_change(request)
    if not isinstance(reply, HttpResponseRedirect):
        return reply
    messages.success(request, _("Your password is saved."))
    return redirect("admin:index")


urlpatterns = [path("password_change/", change_own_password)]
