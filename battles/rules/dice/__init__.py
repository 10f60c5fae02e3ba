"""The rules of the dice table."""
