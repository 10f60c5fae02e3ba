"""Dice, and charts of their odds."""
