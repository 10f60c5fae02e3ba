"""A campaign as JSON: whole in an export, and day by day in the database."""
