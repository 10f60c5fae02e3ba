"""The forms of the dice table and the odds page."""
