"""The product's own settings, with a data folder that is thrown away."""

import os
from tempfile import TemporaryDirectory

_folder = TemporaryDirectory(prefix="rycerze-tests-", ignore_cleanup_errors=True)
os.environ["RYCERZE_DATA_DIR"] = _folder.name
for _name in ("DATABASE_URL", "REDIS_URL"):  # A developer's own servers are not for tests.
    os.environ.pop(_name, None)

from rycerze_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RYCERZE_DICE_SEED = "tests"
