"""A faction's pages, the campaign's rules and the battle calculator."""
