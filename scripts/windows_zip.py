"""Build dist/rycerze-windows.zip, which holds its own Python and needs neither network nor administrator.

It runs on any system that has micromamba, which fetches the Python from conda-forge. The wheels are PyPI's.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT

PYTHON_VERSION = "3.13"
LANGUAGES = ("en", "pl", "uk")
NOTES = ("technician.md", "technician.pl.md")
# Explorer unpacks slowly, file by file, so what a server never reads is left out.
UNUSED = (
    *("**/*.pdb", "**/__pycache__", "**/api-ms-win-*.dll", "**/ucrtbase.dll"),  # Windows 10 has those DLLs.
    "DLLs/_wmi.pyd",  # Python does without it, and Wine, under which the zip is tested, cannot run it.
    *("Scripts", "Tools", "bin", "conda-meta", "etc", "include", "libs", "share"),
    *("Library/include", "Library/lib", "Library/share", "Library/bin/*.exe", "Library/bin/t[ck]*.dll"),
    *("Lib/ensurepip", "Lib/idlelib", "Lib/test", "Lib/tkinter", "Lib/turtledemo"),
    *("Lib/site-packages/bin", "Lib/site-packages/pip*", "Lib/site-packages/django/contrib/admin/static"),
)


def add_python(folder: Path) -> None:
    micromamba = shutil.which("micromamba")
    if not micromamba:
        sys.exit("This needs micromamba, to fetch a Python for Windows. See mamba.readthedocs.io.")
    source = ["--platform=win-64", "--channel=conda-forge", "--override-channels", f"python={PYTHON_VERSION}"]
    subprocess.run([micromamba, "create", "-qy", "--always-copy", "--prefix", folder, *source], check=True)
    for record in folder.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if (licences := Path(package["extracted_package_dir"], "info", "licenses")).is_dir():
            shutil.copytree(licences, folder / "licences" / package["name"])


def add_rycerze(folder: Path) -> None:
    # Pip would judge each pin's marker by this machine, and leave out what only Windows needs.
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = [line.split()[0] for line in lines if "sys_platform == 'linux'" not in line]
    for_windows = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", folder / "Lib/site-packages", *for_windows, *pins, ROOT], check=True)


def trim(folder: Path) -> None:
    """Delete the files and Django translations that the server never reads."""
    translations = folder.glob("Lib/site-packages/django/**/locale/*/LC_MESSAGES")
    unused = [path for path in translations if path.parent.name not in LANGUAGES]
    for path in (*unused, *(path for pattern in UNUSED for path in folder.glob(pattern))):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def add_what_people_open(folder: Path) -> None:
    """Copy in the .cmd scripts and the technician's notes, with Windows line endings."""
    texts = {script.name: script for script in (ROOT / "scripts/windows").glob("*.cmd")}
    texts |= {note.replace(".md", ".txt"): ROOT / "docs" / note for note in NOTES}
    for name, source in texts.items():
        (folder / name).write_text(source.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")


def main() -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "Rycerze")
        folder.mkdir()
        add_python(folder / "python")
        add_rycerze(folder / "python")
        trim(folder / "python")
        add_what_people_open(folder)
        print(shutil.make_archive(str(ROOT / "dist/rycerze-windows"), "zip", scratch, folder.name))


if __name__ == "__main__":
    main()
