"""Gather the product's text for translation. `make messages` runs this; it needs GNU gettext."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ["es", "ru"]


def path_of(language, root=ROOT):
    return root / "battles" / "locale" / language / "LC_MESSAGES" / "django.po"


def gather(*languages):
    """Each catalogue as the source would make it now. The checkout is left as it is."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ["battles", "riskweb", "templates"]:
            shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
        # From here, templates/ and riskweb/ count as part of the app.
        for part in ["riskweb", "templates"]:
            shutil.move(copy / part, copy / "battles" / part)
        command = [sys.executable, ROOT / "manage.py", "makemessages", "--extension=py,html,svg"]
        command += ["--no-obsolete", "--no-location", *(f"--locale={each}" for each in languages)]
        subprocess.run(command, cwd=copy / "battles", check=True, stdout=subprocess.DEVNULL)
        return {each: polib.pofile(path_of(each, copy), wrapwidth=0) for each in languages}


if __name__ == "__main__":
    for language, catalogue in gather(*sys.argv[1:] or LANGUAGES).items():
        catalogue.metadata.pop("POT-Creation-Date", None)
        path_of(language).parent.mkdir(parents=True, exist_ok=True)
        catalogue.save(path_of(language))
        catalogue.save_as_mofile(path_of(language).with_suffix(".mo"))
        left = sum(not entry.translated() for entry in catalogue)
        print(f"{language}: {left} of {len(catalogue)} left to translate")
