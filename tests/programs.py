"""Finding the outside programs that some tests need."""

import os
import shutil

import pytest


def program(variable, *names):
    """The path that an environment variable gives, or else the first of `names` that is found.

    Without one the test is skipped, but in CI it fails.
    """
    candidates = [os.environ[variable]] if os.environ.get(variable) else names
    if path := next(filter(None, map(shutil.which, candidates)), None):
        return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"no {candidates[0]}: install it, or set {variable} to its path")
