"""The list of campaigns. It has no raw forms: a campaign is changed only on the desk's pages."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from battles.admin import running, setup
from battles.admin.access import campaigns_of
from battles.models import Campaign


@admin.register(Campaign)
class CampaignAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Any member of staff is a GM."""

    list_display = ["name", "phase", "day", "changed"]
    list_filter = ["phase"]
    search_fields = ["name", "key"]
    ordering = ["-changed"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        return campaigns_of(request).order_by(*self.ordering)

    def get_urls(self) -> list[URLPattern]:
        return [*setup.urlpatterns, *running.urlpatterns, *super().get_urls()]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(getattr(request.user, "is_staff", False))

    def has_view_permission(self, request: HttpRequest, obj: Campaign | None = None) -> bool:
        return self.has_module_permission(request)

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:desk_new")

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return redirect("admin:desk_day", self._own(request, object_id).pk)

    def history_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return redirect("admin:desk_journal", self._own(request, object_id).pk)

    def delete_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return redirect("admin:desk_delete", self._own(request, object_id).pk)

    def _own(self, request: HttpRequest, object_id: str) -> Campaign:
        campaign: Campaign | None = self.get_object(request, object_id)
        if not campaign:
            raise Http404
        return campaign
