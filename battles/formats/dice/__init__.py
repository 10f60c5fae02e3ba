"""A dice table's log as files."""
