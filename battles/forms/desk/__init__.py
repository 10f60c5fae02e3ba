"""The forms of the game master's desk."""
