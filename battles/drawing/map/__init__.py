"""The campaign's map, and charts in its factions' colours."""
