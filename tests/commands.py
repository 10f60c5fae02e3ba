"""The `riskweb` command, run inside the test's process, which saves a second for each call.

A command that opens the database needs `transactional_db`, as it closes the connection at its end.
"""

import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from subprocess import CompletedProcess
from unittest.mock import patch

from riskweb import cli


def run(*arguments):
    """Its exit status and output, as `subprocess.run` would give them."""
    line, status = ["riskweb", *map(str, arguments)], 0
    with (
        patch.object(sys, "argv", line),
        patch("django.setup"),  # a second one would reset pytest's logging
        redirect_stdout(StringIO()) as stdout,
        redirect_stderr(StringIO()) as stderr,
    ):
        try:
            cli.main()
        except SystemExit as stop:
            status = stop.code
    return CompletedProcess(line, status, stdout.getvalue(), stderr.getvalue())


def refusal(*arguments):
    """The one line with which it turns these arguments down."""
    return refusal_in(run(*arguments))


def refusal_in(done):
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    [line] = done.stderr.splitlines()
    return line
