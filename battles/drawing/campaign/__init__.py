"""The campaign's pictures, other than the map."""
