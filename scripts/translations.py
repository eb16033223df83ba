"""Bring the .po files up to date with the source, and compile them. It needs no gettext tools.

The .mo files are committed, so that nothing has to be compiled on a teacher's machine.
With --check it writes nothing, and fails on a missing catalogue, a missing translation or a stale file.
"""

import io
import os
import re
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

import django
from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract
from django.conf import settings
from django.utils.translation import to_locale
from django.utils.translation.template import templatize
from environment import ROOT

from game.chapters import CHAPTER_EXERCISES, CHAPTERS
from game.exercises import EXERCISES

LOCALE = ROOT / "classroom" / "locale"
KEYWORDS = {
    "_": None,
    "gettext_noop": None,
    "gettext": None,
    "gettext_lazy": None,
    "ngettext": (1, 2),
    "plural": (1, 2),
}
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")
STORED = "Stored games hold this text. Keep it when the exercise is reworded."

Text = str | tuple[str, ...]


def texts_in(source: str, language: str) -> Iterator[Text]:
    options = {"parse_template_string": True}
    for _, text, _, _ in extract(language, io.BytesIO(source.encode()), KEYWORDS, options=options):
        yield text


def sources(folder: str, pattern: str) -> Iterator[str]:
    files = sorted((ROOT / folder).rglob(pattern), key=Path.as_posix)
    return (file.read_text(encoding="utf-8") for file in files)


def page_texts() -> Iterator[Text]:
    for source in (*sources("classroom", "*.py"), *sources("game", "*.py")):
        yield from texts_in(source, "python")
    for source in sources("templates", "*.html"):
        yield from texts_in(re.sub(r"(?m)^\s+", "", templatize(source)), "python")
    for chapter in CHAPTERS.values():
        yield from chapter.texts


def script_texts() -> Iterator[Text]:
    for source in sources("classroom/static", "*.js"):
        yield from texts_in(source, "javascript")


def exercise_texts(catalogs: Collection[Catalog]) -> list[Text]:
    """Return today's exercises' texts, and every earlier wording, which stored games still show."""
    today = [
        text
        for each in (*EXERCISES.values(), *CHAPTER_EXERCISES.values())
        for text in (each.name, each.standing, each.seated, each.quiet)
    ]
    earlier = {
        str(message.id) for catalog in catalogs for message in catalog if STORED in message.auto_comments
    }
    return [*today, *sorted(earlier.difference(today))]


def read(file: Path) -> Catalog:
    """Read a catalogue. A language that has none yet gets an empty one."""
    if not file.exists():
        return Catalog(locale=file.parents[1].name, project="Rycerze", fuzzy=False)
    with file.open("rb") as opened:
        return pofile.read_po(opened)


def update(catalog: Catalog, texts: list[Text], stored: list[Text]) -> None:
    """Make the catalogue hold exactly these texts, with the translations that it has for them."""
    old = {message.id: message.string for message in catalog if message.id}
    for text in old:
        del catalog[text]
    for text in (*texts, *stored):
        blank = "" if isinstance(text, str) else ("",) * catalog.num_plurals
        catalog.add(text, old.get(text, blank), auto_comments=[STORED] if text in stored else [])


def faults(catalog: Catalog) -> Iterator[str]:
    """Yield a line for each missing translation, and for each whose placeholders differ from the English."""
    for message in catalog:
        english = message.id if isinstance(message.id, str) else message.id[-1]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        if not all(forms):
            yield f"not translated: {english}"
        elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(english)) for form in forms):
            yield f"the placeholders differ: {english}"


def compiled(file: Path, catalog: Catalog) -> dict[Path, bytes]:
    """Return the contents of the .po file and of the .mo file beside it."""
    po, mo = io.BytesIO(), io.BytesIO()
    pofile.write_po(po, catalog, width=0, no_location=True)
    mofile.write_mo(mo, catalog)
    return {file: po.getvalue(), file.with_suffix(".mo"): mo.getvalue()}


def sync(domain: str, texts: list[Text], *, is_check: bool) -> Iterator[str]:
    """Write or check one domain's files for every language in the settings, and yield the problems."""
    locales = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
    files = [LOCALE / locale / "LC_MESSAGES" / f"{domain}.po" for locale in locales]
    catalogs = {file: read(file) for file in files}
    stored = exercise_texts(catalogs.values()) if domain == "django" else []
    for file, catalog in catalogs.items():
        if is_check and not file.exists():
            yield f"{file.relative_to(LOCALE)} is missing: run scripts/translations.py"
            continue
        update(catalog, texts, stored)
        yield from (f"{file.relative_to(LOCALE)}: {fault}" for fault in faults(catalog))
        for target, content in compiled(file, catalog).items():
            if not is_check:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)
            elif not target.exists() or target.read_bytes() != content:
                yield f"{target.relative_to(LOCALE)} is stale: run scripts/translations.py"


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # They open no real data folder.
    django.setup()
    is_check = "--check" in sys.argv
    problems = [
        *sync("django", list(page_texts()), is_check=is_check),
        *sync("djangojs", list(script_texts()), is_check=is_check),
    ]
    print("\n".join(problems) or "The translations are complete.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
