"""The dice table, in the reader's language."""
