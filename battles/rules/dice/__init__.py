"""The rules of the dice table, which docs/dice.md gives in words."""
