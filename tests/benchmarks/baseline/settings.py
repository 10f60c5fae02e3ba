from riskweb.settings import *  # noqa: F403
from riskweb.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.benchmarks.baseline"]
ROOT_URLCONF = "tests.benchmarks.baseline.urls"
