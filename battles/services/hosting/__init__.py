"""The installation itself: accounts, backups, the database and the network."""
