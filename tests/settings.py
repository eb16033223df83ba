"""The product's own settings, with a data folder that is thrown away."""

import os
from tempfile import TemporaryDirectory

_folder = TemporaryDirectory(prefix="rycerze-tests-", ignore_cleanup_errors=True)
os.environ["RYCERZE_DATA_DIR"] = _folder.name
# A developer's own servers are not for tests. `tests.as_a_school` starts some that are.
os.environ["DATABASE_URL"] = os.environ.get("RYCERZE_TEST_DATABASE_URL", "")
if _redis := os.environ.get("RYCERZE_TEST_REDIS_URL", ""):
    _redis += "/" + os.environ.get("PYTEST_XDIST_WORKER", "0").removeprefix("gw")  # Tests clear the cache.
os.environ["REDIS_URL"] = _redis

from rycerze_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RYCERZE_DICE_SEED = "tests"
WHITENOISE_AUTOREFRESH = True  # Or each test client scans every static file. Real servers do not get this.
