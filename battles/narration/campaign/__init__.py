"""The campaign, in the reader's language."""
