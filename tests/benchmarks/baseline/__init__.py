"""Bare Django views to measure the product against, on the product's own server.

    with Server(folder, settings=baseline.SETTINGS) as server:
        server.client().get(baseline.READ)

Both answer GET or POST, and pass through the same middleware as the product's views. Their
addresses look like a table's, so that the server handles them in the same way.
"""

SETTINGS = "tests.benchmarks.baseline.settings"
READ = "/t/bare_read/"  # one query
WRITE = "/t/bare_write/"  # updates one row and inserts one, in one transaction
