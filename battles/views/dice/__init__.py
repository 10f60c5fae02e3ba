"""The dice table's pages.

A table has two addresses, one to play at and one to watch. Its pages link to each other by
relative addresses, so a watcher's pages never need the playing one.
"""
