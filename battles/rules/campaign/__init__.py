"""The rules of the campaign. Start at `day.resolve`; a § names a section of the rules page."""
