"""A faction's page, built from its briefing alone, for its phones and for the GM's desk.

All screens live at one address and differ by query, so the page works wherever it is mounted.
"""
