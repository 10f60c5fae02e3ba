"""The forms of the desk’s pages for setting a campaign up."""
