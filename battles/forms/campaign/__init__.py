"""The forms of a faction's orders and the battle calculator."""
