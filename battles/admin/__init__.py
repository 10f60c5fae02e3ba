"""The game master's desk. It writes only through the services."""

from battles.admin import campaigns, site, tables

__all__ = ["campaigns", "site", "tables"]
