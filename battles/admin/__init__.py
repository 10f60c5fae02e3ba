"""The game master's desk. It writes only through the services."""

from battles.admin import campaigns, tables

__all__ = ["campaigns", "tables"]
