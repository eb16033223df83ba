"""A name for the static files as they now are. It is in their URL, so browsers may keep them for good."""

from hashlib import sha256
from pathlib import Path


def static_hash(folder: Path) -> str:
    """One for all the files, since modules import each other by name and no build step could rename them."""
    digest = sha256()
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.relative_to(folder).as_posix().encode() + sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:10]
