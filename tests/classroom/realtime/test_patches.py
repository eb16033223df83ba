"""A socket is sent only what changed in its view."""

import json

from hypothesis import given
from hypothesis import strategies as st

from classroom.realtime.patches import patch, patched
from tests.support.messages import values
from tests.support.properties import seeded


@seeded
@given(st.lists(values.filter(lambda value: value == json.loads(json.dumps(value))), min_size=1, max_size=4))
def test_patches_rebuild_each_view_from_the_last(views):
    shown = None
    for view in views:
        shown = patched(shown, json.loads(json.dumps(patch(shown, view))))
        assert shown == view


def test_a_patch_holds_only_what_changed():
    assert patch({"a": [1, {"b": 2, "c": 3}], "d": 4}, {"a": [1, {"b": 5, "c": 3}], "d": 4}) == {
        "a": {"1": {"b": [5]}}
    }
