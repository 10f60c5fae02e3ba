from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from battles.formats.dice.roll_log import read_log
from battles.formats.files import opened
from battles.forms.dice.check import NotesForm
from battles.forms.dice.table import cleaned
from battles.management.base import CHECK_FAILED, RiskwebCommand
from battles.narration.dice import audit as words
from battles.rules.dice.audit import Failed, audit


class Command(RiskwebCommand):
    help = "Recompute a dice table's revealed rolls from its log. Exit 1 if anything differs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("log", metavar="LOG.json", type=Path)
        parser.add_argument("--seal", help="a seal noted during the game, or its start")
        parser.add_argument("--hash", help="a newest hash noted during the game, or its start")

    def handle(self, *args: Any, **options: Any) -> None:
        noted = cleaned(NotesForm({"noted_seal": options["seal"], "noted_hash": options["hash"]}))
        with opened(options["log"]) as file:
            log = read_log(file)
        try:
            passed = audit(log, **noted)
        except Failed as failed:
            raise CommandError(words.failure(failed), returncode=CHECK_FAILED) from failed
        self.stdout.write("\n".join(words.success(passed)))
