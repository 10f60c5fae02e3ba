"""The `riskweb` command: Django's own, except that bad input gets one line and exit status 2."""

import gc
import io
import os
import sqlite3
import sys
from contextlib import nullcontext
from difflib import get_close_matches

import django
from django import db
from django.core import management
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import CommandError, SystemCheckError
from django.utils.translation import gettext as _

from battles.errors import Refusal
from riskweb import __version__

BAD_INPUT = 2
INTERRUPTED = 130
DJANGOS_THAT_NEED_THE_DATABASE = {
    *("changepassword", "clearsessions", "createsuperuser", "dbshell", "dumpdata", "flush"),
    *("loaddata", "remove_stale_contenttypes", "runserver", "shell"),
}


def main() -> None:
    gc.set_threshold(50_000)  # starting, like drawing a map, makes many objects and few cycles
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "riskweb.settings")
    for stream in [sys.stdout, sys.stderr]:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # not so on Windows
    try:
        django.setup()
        run(*sys.argv[1:] or ["serve"])
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except SystemCheckError as problems:
        sys.exit(str(problems))
    except CommandError as error:
        fail(str(error), error.returncode)
    except (Refusal, ImproperlyConfigured, OSError) as error:
        fail(str(error))
    except (db.DatabaseError, sqlite3.DatabaseError) as error:
        fail(_("The database cannot be used: %(cause)s") % {"cause": error})


def run(name: str, /, *arguments: str) -> None:
    # These need Django to be set up.
    from battles.management.base import RiskwebCommand
    from battles.services.hosting import database

    if name in {"version", "--version"}:
        return print(__version__)
    if name in {"help", "--help", "-h"}:
        return run(arguments[0], "--help") if arguments else print(overview())
    if name.startswith("-"):
        return run("serve", name, *arguments)

    command = find(name)
    try:
        options = vars(command.create_parser("riskweb", name).parse_args(arguments))
    except CommandError as error:
        raise Refusal(f"{name}: {str(error).removeprefix('Error: ')}") from error
    if options.get("settings") or options.get("pythonpath"):
        raise Refusal(_("Set DJANGO_SETTINGS_MODULE or PYTHONPATH in the environment instead."))
    try:
        if name in DJANGOS_THAT_NEED_THE_DATABASE or name.startswith("axes"):
            database.prepare()
        with database.ready_to_migrate() if name == "migrate" else nullcontext():
            command.execute(*options.pop("args", ()), **options)
    except CommandError as error:
        # Django's commands use status 1 for bad input; ours keep it for a check that failed.
        if not isinstance(command, RiskwebCommand):
            error.returncode = BAD_INPUT
        raise
    finally:
        db.connections.close_all()


def find(name: str) -> management.BaseCommand:
    commands = management.get_commands()
    module = name.replace("-", "_")
    if module in commands:
        return management.load_command_class(commands[module], module)
    if guesses := get_close_matches(module, commands, n=1):
        raise Refusal(
            _("There is no command “%(name)s”. Did you mean “%(guess)s”?")
            % {"name": name, "guess": guesses[0].replace("_", "-")}
        )
    raise Refusal(_("There is no command “%(name)s”. Try “riskweb help”.") % {"name": name})


def overview() -> str:
    ours = sorted(name for name, app in management.get_commands().items() if app == "battles")
    lines = [
        f"  {name.replace('_', '-'):16}{find(name).help.partition(chr(10))[0]}" for name in ours
    ]
    footnote = "Django's commands, such as createsuperuser and check, work too."
    return "\n".join(["usage: riskweb [COMMAND] [--help]", "", *lines, "", footnote])


def fail(message: str, status: int = BAD_INPUT) -> None:
    print("riskweb:", *message.split(), file=sys.stderr)
    sys.exit(status)
