"""The folder that holds the database and the secret key."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path


def open_data_folder() -> Path:
    folder = Path(os.environ.get("RYCERZE_DATA_DIR") or user_data_path("Rycerze", appauthor=False))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """Return the installation's secret key, creating it on first use."""
    file = folder / "secret-key"
    if not (file.exists() and file.read_text(encoding="utf-8").strip()):
        keep_secret_key(folder, secrets.token_urlsafe(50))
    return file.read_text(encoding="utf-8").strip()


def keep_secret_key(folder: Path, key: str) -> None:
    """Write the secret key to its file, which is created readable only by its owner."""
    file = folder / "secret-key"
    file.touch(mode=0o600)
    file.write_text(key, encoding="utf-8")
