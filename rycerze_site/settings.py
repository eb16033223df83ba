"""Settings. The defaults suit one laptop on a school's network; docs/running.md lists the variables."""

import os
import warnings
from datetime import timedelta
from pathlib import Path
from typing import Any

import environ
from csp.constants import NONE, SELF

from classroom.imports.limits import LARGEST_FILE
from rycerze_site.data_folder import open_data_folder, secret_key
from rycerze_site.static_files.hashing import static_hash

env = environ.Env()
HERE = Path(__file__).resolve().parent
DATA_DIR = open_data_folder()

DEBUG = env.bool("RYCERZE_DEBUG", False)
SECRET_KEY = env.str("RYCERZE_SECRET_KEY", "") or secret_key(DATA_DIR)
ROOT_URLCONF = "rycerze_site.urls"
ASGI_APPLICATION = "rycerze_site.asgi.application"

INSTALLED_APPS = [
    "rycerze_site",  # First, so that its runserver wins.
    "classroom",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "channels",
    "csp",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",  # Above WhiteNoise, since no build step compresses its files.
    "django.middleware.http.ConditionalGetMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "rycerze_site.static_files.generated.middleware",
    "rycerze_site.policy.SocketPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "classroom.login_renewal.RenewalMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside this package.
        "DIRS": [HERE / "templates" if (HERE / "templates").is_dir() else HERE.parent / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
            ],
        },
    },
]

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url()
    if env.str("DATABASE_URL", "")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "rycerze.sqlite3"}
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["CONN_MAX_AGE"] = None  # Closing the last connection would checkpoint on every tap.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",  # SQLite ignores select_for_update, so this is its lock.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
        " PRAGMA temp_store=MEMORY",
        "timeout": 20,
    }
else:
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True  # Or each pooled connection fails once after a restart.
    DATABASES["default"]["OPTIONS"] = {
        "application_name": f"rycerze {os.getpid()}",
        "connect_timeout": 5,
        "pool": {"min_size": 2, "max_size": 10, "timeout": 3, "reconnect_timeout": 3},
    } | DATABASES["default"].get("OPTIONS", {})

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL := env.str("REDIS_URL", ""):
    # The health checks detect a dead connection. docs/hosting.md explains the choice of layer.
    _HOST = {
        "address": REDIS_URL,
        "socket_timeout": 2,
        "socket_connect_timeout": 2,
        "health_check_interval": 5,
    }
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [_HOST]}}
    }
    CACHES = {"default": {"BACKEND": "rycerze_site.caching.RedisOrMemoryCache", "LOCATION": REDIS_URL}}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 20_000},  # One for each tablet that is online.
        }
    }

# Static files are served from the source folders, with no build step.

_SOURCES = [HERE.parent / "classroom" / folder for folder in ("static", "locale")]
STATIC_URL = "/static/" if DEBUG else f"/static/{static_hash(*_SOURCES)}/"
WHITENOISE_IMMUTABLE_FILE_TEST = None if DEBUG else "."
WHITENOISE_USE_FINDERS = True
# Under ASGI, Django reads each of WhiteNoise's files whole, and warns of it. Ours are small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

# Language

LANGUAGE_CODE = "en"
LANGUAGES = [("pl", "Polski"), ("en", "English"), ("uk", "Українська")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
TIME_ZONE = "UTC"  # Browsers show dates in their own zone.

# Who gets in

ALLOWED_HOSTS = ["*"]  # This list cannot say "any IP address", so rycerze_site.middleware checks the host.
RYCERZE_HOSTS = env.list("RYCERZE_HOSTS", default=[])
RYCERZE_PROXIES = env.list("RYCERZE_PROXIES", default=[])
RYCERZE_MAX_BODY = 64 * 1024
# By the start of the path: a class list or a set of questions, and its form.
RYCERZE_MAX_BODY_AT = dict.fromkeys(("/classes/read/", "/questions/"), LARGEST_FILE + RYCERZE_MAX_BODY)
# Uploads stay in memory and off the disk, since a class list holds surnames.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
RYCERZE_MAX_MESSAGE = 16 * 1024

RYCERZE_HTTPS = env.bool("RYCERZE_HTTPS", False)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = RYCERZE_HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]  # A monitor asks the server directly.
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if RYCERZE_HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = RYCERZE_HTTPS
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if RYCERZE_HTTPS else None
SECURE_REFERRER_POLICY = "same-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "connect-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

AUTH_USER_MODEL = "classroom.Teacher"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_COOKIE_AGE = 14 * 24 * 60 * 60  # From the last day of use.
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # A whole school may share one address.
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "teacher/locked_out.html"

# Set by the `rycerze` command for its own run.

RYCERZE_BOUND_TO = env.str("RYCERZE_BOUND_TO", "")
RYCERZE_DEMO_TOKEN = ""

RYCERZE_DICE_SEED = env.str("RYCERZE_DICE_SEED", "")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "rycerze_site.logs.DiscreetFormatter"}},
    "filters": {
        "cancellations": {"()": "rycerze_site.logs.Cancellations"},
        "repeats": {"()": "rycerze_site.logs.Repeats"},
    },
    "handlers": {
        "console": {"()": "rycerze_site.logs.BackgroundConsole"}
        | ({} if DEBUG else {"formatter": "discreet", "filters": ["cancellations", "repeats"]})
    },
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "py.warnings": {"level": "WARNING"}},
}
