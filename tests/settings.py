"""The product's own settings, pointed at a scratch folder."""

import atexit
import os
import shutil
import tempfile

for name in ["RISKWEB_DEBUG", "RISKWEB_LANGUAGE", "RISKWEB_URL"]:
    os.environ.pop(name, None)
os.environ["RISKWEB_DATA_DIR"] = tempfile.mkdtemp(prefix="riskweb-tests-")
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop in the test's thread
atexit.register(shutil.rmtree, os.environ["RISKWEB_DATA_DIR"], ignore_errors=True)

from riskweb.settings import *  # noqa: F403
from riskweb.settings import DATA_DIR, DATABASES

SECRET_KEY = "for tests only"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or each new test client would first index every static file

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, not memory: threads must meet the same locks as they do in the real server.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
