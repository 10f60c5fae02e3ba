"""The games themselves: pure Python, with no Django, clock or global randomness."""
