"""Start Rycerze from this folder. It takes the options of `rycerze serve`."""

import os
import subprocess
import sys

import environment


def main() -> int:
    environment.prepare("requirements.txt")
    command = [str(environment.PYTHON), "-m", "rycerze_site", "serve", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)  # noqa: S606 - so that a signal to this process reaches the server
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
