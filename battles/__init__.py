"""Both games: the dice table and the campaign."""
