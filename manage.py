#!/usr/bin/env python
"""The `riskweb` command, for a checkout in which it is not installed."""

from riskweb.cli import main

if __name__ == "__main__":
    main()
