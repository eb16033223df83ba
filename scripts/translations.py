"""Bring the .po files up to date with the source, and compile them. It needs no gettext tools.

The .mo files are committed, so that nothing has to be compiled on a teacher's machine.
With --check it writes nothing, and fails on a missing translation or a stale file.
"""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import django
from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract
from django.conf import settings
from django.utils.translation.template import templatize
from environment import ROOT

from game.exercises import EXERCISES

LOCALE = ROOT / "classroom" / "locale"
KEYWORDS = {"_": None, "gettext": None, "gettext_lazy": None, "ngettext": (1, 2), "plural": (1, 2)}
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")

Text = str | tuple[str, ...]


def texts_in(source: str, language: str) -> Iterator[Text]:
    options = {"parse_template_string": True}
    for _, text, _, _ in extract(language, io.BytesIO(source.encode()), KEYWORDS, options=options):
        yield text


def sources(folder: str, pattern: str) -> Iterator[str]:
    files = sorted((ROOT / folder).rglob(pattern), key=Path.as_posix)
    return (file.read_text(encoding="utf-8") for file in files)


def page_texts() -> Iterator[Text]:
    for source in sources("classroom", "*.py"):
        yield from texts_in(source, "python")
    for source in sources("templates", "*.html"):
        yield from texts_in(re.sub(r"(?m)^\s+", "", templatize(source)), "python")
    for exercise in EXERCISES.values():
        yield from (exercise.name, exercise.standing, exercise.seated, exercise.quiet)


def script_texts() -> Iterator[Text]:
    for source in sources("classroom/static", "*.js"):
        yield from texts_in(source, "javascript")


def updated(file: Path, texts: list[Text]) -> Catalog:
    with file.open("rb") as opened:
        catalog = pofile.read_po(opened)
    old = {message.id: message.string for message in catalog if message.id}
    for text in old:
        del catalog[text]
    for text in texts:
        catalog.add(text, old.get(text, "" if isinstance(text, str) else ("",) * catalog.num_plurals))
    return catalog


def faults(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        english = message.id if isinstance(message.id, str) else message.id[-1]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        if not all(forms):
            yield f"not translated: {english}"
        elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(english)) for form in forms):
            yield f"the placeholders differ: {english}"


def main() -> int:
    settings.configure()
    django.setup()
    is_check, problems = "--check" in sys.argv, []
    for domain, texts in (("django", list(page_texts())), ("djangojs", list(script_texts()))):
        for file in sorted(LOCALE.glob(f"*/LC_MESSAGES/{domain}.po")):
            catalog, po, mo = updated(file, texts), io.BytesIO(), io.BytesIO()
            pofile.write_po(po, catalog, width=0, no_location=True)
            mofile.write_mo(mo, catalog)
            problems += [f"{file.relative_to(LOCALE)}: {fault}" for fault in faults(catalog)]
            for target, content in ((file, po.getvalue()), (file.with_suffix(".mo"), mo.getvalue())):
                if not is_check:
                    target.write_bytes(content)
                elif not target.exists() or target.read_bytes() != content:
                    problems.append(f"{target.relative_to(LOCALE)} is stale: run scripts/translations.py")
    print("\n".join(problems) or "The translations are complete.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
