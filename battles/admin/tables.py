"""Dice tables and their rolls in the admin: for superusers, to read. No sealed secret is shown."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.models import Entry, Table
from battles.narration.dice import log as dice_log
from battles.rules.dice.log import is_fight

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class ReadOnlyAdmin(ModelAdmin):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_active and request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allow no other filter: `?secret__startswith=a` would leak a secret letter by letter."""
        return lookup == "table__exact" and self.model is Entry


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "changed", "attackers", "defenders", "log"]
    fields = ["created", "changed", "attackers", "defenders", "log", "seal_shown", "last_hash"]
    ordering = ["-changed"]

    @admin.display(description=_("rolls"), ordering="roll_count")
    def log(self, table: Table) -> str:
        entries = reverse("admin:battles_entry_changelist")
        return format_html(
            '<a href="{}?table__exact={}">{}</a>', entries, table.pk, table.roll_count
        )

    @admin.display(description=pgettext_lazy("the hash of a secret", "Seal"))
    def seal_shown(self, table: Table) -> str:
        return table.seal

    def view_on_site(self, table: Table) -> str:
        return table.get_absolute_url()


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["headline", "table", "armies", "voided"]
    list_select_related = ["table"]
    list_per_page = 50
    fields = ["table", "headline", "circumstances", "armies", "dice", "voided", "hash"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return Entry.objects.in_brief()

    @admin.display(description=_("what happened"))
    def headline(self, entry: Entry) -> str:
        return dice_log.headline(entry.brief, entry.roll_count)

    @admin.display(description=_("names and options"))
    def circumstances(self, entry: Entry) -> str:
        return dice_log.circumstances(event) if is_fight(event := entry.brief) else ""

    @admin.display(description=_("armies"))
    def armies(self, entry: Entry) -> str:
        if not is_fight(event := entry.brief):
            return ""
        return " → ".join(
            f"{a['attackers']} : {a['defenders']}" for a in (event["before"], event["after"])
        )

    @admin.display(description=_("dice"))
    def dice(self, entry: Entry) -> str:
        rolls = entry.event["rolls"] if is_fight(entry.event) else []
        lines = ((roll["n"], roll["attack"], roll["defence"]) for roll in rolls)
        return format_html_join("", "<div>{}: {} – {}</div>", lines)
