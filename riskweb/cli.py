"""The `riskweb` command."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "riskweb.settings")
    command, *arguments = sys.argv[1:] or ["serve"]
    execute_from_command_line(["riskweb", command.replace("check-map", "check_map"), *arguments])
