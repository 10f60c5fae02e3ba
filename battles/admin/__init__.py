"""The game master's desk. It writes only through the services."""

from battles.admin import accounts, campaigns, site, tables

__all__ = ["accounts", "campaigns", "site", "tables"]
