"""A campaign's rows as the rules' values, and back."""
