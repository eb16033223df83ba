"""Check what a child must be able to count or see in the pictures of riddles about words."""

import pytest

from game.riddles.pictures.word_pictures import card, word
from game.riddles.things import thing
from tests.browser.school import TABLET

COUNT = """async ([picture, selector]) => {
  const { src } = document.querySelector("[type=module]");
  const { framesFor } = await import(new URL("../riddles/pictures.js", src));
  return framesFor([{ picture }])[0].querySelectorAll(selector).length;
}"""


@pytest.fixture
def count(school):
    page = school.open(TABLET)
    page.goto(f"{school.url}/break/")
    return lambda picture, selector: page.evaluate(COUNT, [picture, selector])


def test_each_dot_clap_box_and_mark_is_drawn(count):
    assert [count({"kind": "claps", "count": each}, ".clap-dot") for each in range(1, 5)] == [1, 2, 3, 4]
    clapped = card(thing("crown"), {"kind": "syllables", "syllables": ["ko", "ro", "na"]})
    assert count(clapped, "[href$='#clap']") == 3
    assert count({"kind": "sound_boxes", "first": ""}, ".sound-box") == 3
    assert [count(word("w_z bo w[o]zy"), look) for look in (".gap", ".marked-letters")] == [1, 1]
