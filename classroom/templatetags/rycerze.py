"""Template tags and filters for the game's pictures and translated names."""

from collections.abc import Mapping, Sequence

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from classroom import avatars, labels
from classroom.models import ListedPupil, Pawn, SchoolClass
from classroom.sessions.topics import topic_name
from game.chapters import CHAPTERS, Chapter
from game.items import KIT, POINTS_FOR_TRAINING
from game.riddles.topic import Topic

register = template.Library()
register.filter("topic_name", topic_name)
register.filter("ages", labels.ages_of)


@register.simple_tag
def art(sheet: str, symbol: str) -> SafeString:
    """Render a picture from a sprite sheet. Screen readers skip it, so the text beside it must name it."""
    return format_html('<svg class="art" aria-hidden="true">{}</svg>', _use(sheet, symbol))


@register.simple_tag
def chapter_art(chapter: Chapter, sheet: str, *symbols: str) -> SafeString:
    """Render pictures from one of a chapter's sheets, each over the one before."""
    layers = format_html_join("", "{}", ([_use(f"chapters/{chapter.key}/{sheet}", each)] for each in symbols))
    return format_html('<svg class="art" aria-hidden="true">{}</svg>', layers)


@register.simple_tag
def drawn(sheet: str, symbol: str, x: int, y: int, size: int) -> SafeString:
    """Render a picture inside a larger SVG. `size` is its width and its height."""
    return format_html(
        '<svg x="{}" y="{}" width="{size}" height="{size}">{}</svg>', x, y, _use(sheet, symbol), size=size
    )


@register.simple_tag
def shield(owner: Pawn | ListedPupil) -> SafeString:
    """Draw the shield of a pawn, or of a listed child who has one."""
    number = owner.shield or 0
    back, face = (
        _use("pawns", f"shield-{avatars.shape(number)}"),
        _use("pawns", avatars.animal(number)),
    )
    return format_html('<svg class="art" aria-hidden="true">{}{}</svg>', back, face)


@register.inclusion_tag("teacher/parts/knight.html")
def knight(pawn: Pawn, kit: Sequence[str]) -> dict[str, object]:
    """Draw a pawn's animal, whole, with these cards of the kit."""
    animal, shape = avatars.animal(pawn.shield), avatars.shape(pawn.shield)
    layers = ["cape", animal, "body", *kit]
    return {"animal": animal, "shape": shape, "shield": f"shield-{shape}", "layers": layers}


@register.simple_tag
def game_labels() -> SafeString:
    """Embed the names of items and places for shared/labels.js, so that each is written once."""
    content = {
        "items": labels.ITEMS,
        "places": labels.PLACES,
        "kit": KIT,
        "points_for_training": POINTS_FOR_TRAINING,
    }
    return json_script(content, "game-labels")


@register.simple_tag
def next_legend(next_chapters: Mapping[int | None, str], school_class: SchoolClass) -> str:
    """Name the chapter that Play again would open."""
    return gettext("Next: %(legend)s") % {"legend": chapter_title(next_chapters[school_class.pk])}


@register.filter
def chapter_title(key: str) -> str:
    return gettext(CHAPTERS[key].title)


@register.filter
def preset_name(preset: str) -> str:
    return str(labels.PRESETS[preset])


@register.filter
def reading(topic: Topic) -> str:
    return str(labels.READING[topic.reading])


def _use(sheet: str, symbol: str) -> SafeString:
    return format_html('<use href="{}#{}"/>', static(f"classroom/art/{sheet}.svg"), symbol)
