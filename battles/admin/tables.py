"""Dice tables and their rolls in the admin."""
