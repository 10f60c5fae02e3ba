"""Bare Django views to measure the product against, on the product's own server.

    with Server(folder, settings=baseline.SETTINGS) as server:
        server.client().get(baseline.READ)

Both answer GET or POST, and pass through the same middleware as the product's views.
"""

SETTINGS = "tests.benchmarks.baseline.settings"
READ = "/baseline/read/"  # one query
WRITE = "/baseline/write/"  # updates one row and inserts one, in one transaction
