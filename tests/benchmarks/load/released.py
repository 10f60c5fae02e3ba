"""Riskweb 1.0, whose pages poll, installed in a scratch folder with its own pinned versions."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server import ROOT

COMMIT = "31eb18d"


@contextmanager
def released_command():
    """What to give a `Server` as its `command`."""
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "venv/bin/python")
        for command in [
            ["git", "-C", ROOT, "archive", "--output", Path(folder, "source.tar"), COMMIT],
            ["tar", "-xf", "source.tar"],
            [sys.executable, "-m", "venv", "venv"],
            [python, "-m", "pip", "install", "-qq", "--requirement", "requirements.txt"],
        ]:
            subprocess.run(command, cwd=folder, check=True)
        yield [python, Path(folder, "manage.py")]
