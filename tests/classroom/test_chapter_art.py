"""Every chapter's art has what the screens ask of it. A browser would just draw nothing."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from game.chapters import CHAPTERS
from tests.support.commands import ROOT

STATIC = ROOT / "classroom/static/classroom"
SMALL, BUILDING, PAGE = "0 0 100 100", "0 0 400 300", "0 0 800 450"
LARGEST_BYTES = {"map": 14_000, "building": 12_000, "story": 48_000}
# Safari does not follow a `url()` in a sheet that is outside the page, so no gradient, clip or filter works.
PLAIN_SHAPES = {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse", "polygon", "line"}


def read(path):
    return (STATIC / path).read_text(encoding="utf-8")


def declared_in(css):
    return set(re.findall(r"(--[\w-]+):", css))


def wanted_symbols(chapter):
    small = ["guest", "scenery-1", "scenery-2", "scenery-3"]
    small += ["find"] * chapter.has_finds + ["barrier"] * bool(chapter.barred)
    finishes = [f"finish-{choice}" for choice in range(len(chapter.vote.options))]
    pages = [f"story-{page + 1}" for page in range(len(chapter.story))]
    return {
        "map": dict.fromkeys(small, SMALL) | {"landmark": "0 0 200 200"},
        "building": dict.fromkeys(["building", *finishes], BUILDING),
        "story": dict.fromkeys([*pages, "finale", "finale-front"], PAGE),
    }


@pytest.mark.parametrize("sheet", LARGEST_BYTES)
@pytest.mark.parametrize("key", CHAPTERS)
def test_a_sheet_has_its_symbols_stands_alone_and_keeps_to_the_palette(key, sheet):
    source = read(f"art/chapters/{key}/{sheet}.svg")
    elements = list(ElementTree.fromstring(source).iter())  # noqa: S314 (the project's own file)
    drawn = {each.get("id"): each.get("viewBox") for each in elements if each.get("id")}
    assert wanted_symbols(CHAPTERS[key])[sheet].items() <= drawn.items()
    assert set(re.findall(r'href="([^"]*)"', source)) <= {f"#{name}" for name in drawn}
    assert {each.tag.partition("}")[2] for each in elements} <= PLAIN_SHAPES
    colours = set(re.findall(r'\b(?:fill|stroke|color)="([^"]*)"', source)) - {"none", "currentColor"}
    assert colours <= {f"var({name})" for name in declared_in(read("css/palette.css"))}
    assert len(source) <= LARGEST_BYTES[sheet]


def test_a_silhouette_replaces_every_colour_of_the_palette():
    replaced = set(re.findall(r"(--[\w-]+): var\(--all\)", read("css/legends.css")))
    assert replaced == declared_in(read("css/palette.css"))


def test_each_building_stands_inside_the_kingdom_and_hides_no_other():
    spots = [chapter.spot for chapter in CHAPTERS.values()]
    for spot in spots:
        assert 200 * spot.scale <= spot.x <= 1600 - 200 * spot.scale
        assert 288 * spot.scale <= spot.y <= 800
    for back, front in combinations(sorted(spots, key=lambda spot: spot.y), 2):
        is_beside = abs(back.x - front.x) >= 200 * (back.scale + front.scale)
        assert is_beside or front.y - 288 * front.scale >= back.y, (back, front)
