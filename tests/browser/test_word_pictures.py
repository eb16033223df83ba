"""Check what a child must be able to count or see in the pictures of riddles."""

import pytest

from game.riddles.pictures import marked
from game.riddles.pictures.word_pictures import card, first_sound, word
from game.riddles.teaching_aids import number_line
from game.riddles.things import thing
from tests.browser.school import TABLET

BOXES = """async ([picture, selector]) => {
  const { src } = document.querySelector("[type=module]");
  const { framesFor } = await import(new URL("../riddles/pictures.js", src));
  const frame = document.body.appendChild(framesFor([{ picture }])[0]);
  frame.style.cssText = "position: fixed; width: 600px; height: 300px";
  return [...frame.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON());
}"""


@pytest.fixture
def boxes(school):
    page = school.open(TABLET)
    page.goto(f"{school.url}/break/")
    return lambda picture, selector: page.evaluate(BOXES, [picture, selector])


@pytest.fixture
def count(boxes):
    return lambda picture, selector: len(boxes(picture, selector))


def test_each_dot_clap_box_and_mark_is_drawn(count):
    assert [count({"kind": "claps", "count": each}, ".clap-dot") for each in range(1, 5)] == [1, 2, 3, 4]
    clapped = card(
        thing("crown"), {"kind": "syllables", "syllables": ["ko", "ro", "na"], "trails_off": False}
    )
    assert count(clapped, "[href$='#clap']") == 3
    assert [count(first_sound(""), look) for look in ("rect", ".is-dash")] == [1, 1]
    assert count(word("h**"), ".is-dash") == 2
    assert count(marked(word("hen"), "wrong"), "[href$='#cross']") == 1
    assert [count(word("w_z bo w[o]zy"), look) for look in (".gap", ".marked-letters")] == [1, 1]


def test_a_link_joins_the_lit_boxes_and_a_longer_jump_is_longer(boxes):
    linked = {"kind": "same_sound", "things": [thing("crown"), thing("cat")], "first": "k"}
    first, second, link = boxes(linked, ".gap, .sound-link")
    assert first["left"] < link["left"] < first["right"] < second["left"] < link["right"] < second["right"]
    twenty, two, four = (
        arc["width"] for arc in boxes(number_line([52, 32, 30, 26], "?"), ".jump:not(.is-head)")
    )
    assert twenty > 1.3 * four > 1.3 * 1.3 * two
