"""The settings of the server that the browsers visit: the product's, with two additions."""

from riskweb.settings import *  # noqa: F403
from riskweb.settings import MIDDLEWARE

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # as in tests/settings.py
MIDDLEWARE = ["tests.browser.reset.Reset", *MIDDLEWARE]
