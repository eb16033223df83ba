"""Check that spreading the costly inspections leaves no size or language out."""

from itertools import product

import pytest

from tests.browser.inspector import thorough_sizes
from tests.browser.staging import AT_A_TABLE, LANGUAGES


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_each_scene_gets_every_size_and_language_and_the_scenes_share_out_the_pairs(count):
    sizes, seen = range(count), set()
    for scene in AT_A_TABLE:
        pairs = {(size, lang) for lang in LANGUAGES for size in thorough_sizes(scene, lang, sizes)}
        assert {size for size, _ in pairs} == set(sizes)
        assert {language for _, language in pairs} == set(LANGUAGES)
        seen |= pairs
    assert seen == set(product(sizes, LANGUAGES))
