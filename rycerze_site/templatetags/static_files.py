"""Template tags that cut a page's requests for static files, and start the next page's early."""

import re
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rycerze_site.static_files import generated

SPRITE_SHEETS = "classroom/art"
ONLY_ON_PAPER = "diploma.svg"

register = template.Library()


@register.simple_block_tag
def bundled(content: str) -> SafeString:
    """Replace the style sheets inside with one bundle, and each module with its own. Debugging skips this."""
    if not settings.DEBUG:
        prefix = re.escape(settings.STATIC_URL)
        sheet = re.compile(rf'<link rel="stylesheet" href="{prefix}([^"]+)">')
        module = re.compile(rf'(?<=<script type="module" src="){prefix}([^"]+)')
        link = f'<link rel="stylesheet" href="{generated.sheet_bundle_url(sheet.findall(content))}">'
        links = iter([link])  # It takes the place of the first.
        content = sheet.sub(lambda _: next(links, ""), content)
        content = module.sub(lambda found: generated.script_bundle_url(found[1]), content)
    return mark_safe(content)  # noqa: S308 - it is a template's own output


@register.simple_tag
def prefetch(template_name: str) -> SafeString:
    """List the static files of another page, and the sprite sheets, for shared/prefetch.js."""
    urls = _files_of(template_name, translation.get_language())
    return format_html('<meta name="prefetch" content="{}">', " ".join(urls))


@cache
def _files_of(template_name: str, language: str) -> list[str]:
    with translation.override(language):
        named = re.findall(rf'"({re.escape(settings.STATIC_URL)}[^"#]+)', render_to_string(template_name))
    sheets = sorted(
        each for each in Path(finders.find(SPRITE_SHEETS) or "").glob("*.svg") if each.name != ONLY_ON_PAPER
    )
    return list(dict.fromkeys([*named, *(static(f"{SPRITE_SHEETS}/{sheet.name}") for sheet in sheets)]))
