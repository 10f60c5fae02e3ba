"""Settings. What a host may change comes from the environment: see docs/hosting.md."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ
import platformdirs
from django.utils.functional import lazy

from riskweb import environment

env = environ.Env()

DATA_DIR = Path(env.str("RISKWEB_DATA_DIR", "") or platformdirs.user_data_dir("riskweb", False))
DATA_DIR = DATA_DIR.expanduser().absolute()

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

# Lazy, so that a command which signs nothing writes nothing.
GIVEN_SECRET_KEY = os.environ.get("RISKWEB_SECRET_KEY")
SECRET_KEY = GIVEN_SECRET_KEY or lazy(environment.kept_secret_key, str)(DATA_DIR)
DEBUG = env.bool("RISKWEB_DEBUG", False)
NO_BROWSER = env.bool("RISKWEB_NO_BROWSER", False)

# On a LAN the address is whatever the router gave out today.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL := environment.public_url(env.str("RISKWEB_URL", "")):
    ALLOWED_HOSTS = [str(urlsplit(PUBLIC_URL).hostname)]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain http, browsers only complain of it

CSRF_FAILURE_VIEW = "riskweb.error_pages.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20  # a pasted map of 2 MB trebles when a form encodes it

INSTALLED_APPS = [
    "battles",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "riskweb.middleware.Front",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "riskweb.assets.Middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "riskweb.middleware.Guard",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "battles.views.address.NoteArrivals",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "riskweb.urls"
WSGI_APPLICATION = "riskweb.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["battles.templatetags.receipts"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {"default": environment.database(os.environ.get("DATABASE_URL", ""), data_dir=DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# All are in this process's memory, so each server has its own.
CACHES = {
    name: {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": name,
        "OPTIONS": {"MAX_ENTRIES": entries},
    }
    for name, entries in {
        "default": 300,
        "finale": 400,
        "template_fragments": 3_000,
        "throttle": 20_000,
    }.items()
}

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60  # for which a new game master's link works
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

# A lock holds for one name at one address, and more guesses do not prolong it.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_WHITELIST_CALLABLE = "riskweb.sign_in.has_signed_in_before"
AXES_LOCKOUT_CALLABLE = "riskweb.error_pages.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

LANGUAGES = [("en", "English"), ("es", "Español"), ("ru", "Русский")]
LANGUAGE_CODE = environment.language(env.str("RISKWEB_LANGUAGE", ""), among=LANGUAGES)
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "riskweb.assets.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "riskweb.logs.Discreet"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "discreet", "level": "ERROR"}
    },
    "root": {"handlers": ["stderr"]},
    "loggers": {"django": {"handlers": []}, "django.server": {"handlers": [], "propagate": True}},
}
