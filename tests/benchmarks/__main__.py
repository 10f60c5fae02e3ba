"""`python -m tests.benchmarks [NAME…]` runs the named benchmarks, or all. A miss exits 1."""

import importlib
import os
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

every = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
missed = False
for name in sys.argv[1:] or every:
    print(f"\n{name}")
    for figure in importlib.import_module(f"tests.benchmarks.bench_{name}").run():
        print(figure, flush=True)
        missed |= not figure.holds
sys.exit(missed)
