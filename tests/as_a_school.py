"""Run the classroom tests on real PostgreSQL and Redis: `python -m tests.as_a_school [pytest's options]`."""

import os
import subprocess
import sys

from tests.support.commands import ROOT
from tests.support.services import Postgres, Redis

if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        services = {"RYCERZE_TEST_DATABASE_URL": postgres.url, "RYCERZE_TEST_REDIS_URL": redis.url}
        command = [
            sys.executable,
            "-m",
            "pytest",
            "tests/classroom",
            "--ignore=tests/classroom/imports",
            *sys.argv[1:],
        ]
        sys.exit(subprocess.call(command, cwd=ROOT, env=os.environ | services))
