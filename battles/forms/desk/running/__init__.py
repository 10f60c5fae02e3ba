"""The forms of the desk’s pages for running a campaign."""
