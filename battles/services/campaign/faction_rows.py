"""Reading a faction with its campaign, by a statement that is composed once (see `statements`)."""

from django.db import DEFAULT_DB_ALIAS

from battles.models import Campaign, Faction
from battles.services.statements import Statement

BY_KEY = Statement(lambda: Faction.objects.select_related("campaign").filter(key=""))
OWN_COLUMNS = len(Faction._meta.concrete_fields)


def find(key: str) -> Faction | None:
    if not (row := BY_KEY.first_row(key)):
        return None
    faction = Faction.from_db(DEFAULT_DB_ALIAS, (), row[:OWN_COLUMNS])
    faction.campaign = Campaign.from_db(DEFAULT_DB_ALIAS, (), row[OWN_COLUMNS:])
    return faction


def afresh(faction: Faction) -> Faction:
    if fresh := find(faction.key):
        return fresh
    raise Faction.DoesNotExist
