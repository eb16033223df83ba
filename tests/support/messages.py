"""Hypothesis strategies for arbitrary socket messages, many of them close to valid ones."""

import json

from hypothesis import strategies as st

from game.actions import Verb

FIELDS = ["path", "item", "to", "give", "take", "face", "place", "pawn", "table", "name", "animal", "members"]
WORDS = ["gold", "castle", "7,4", "owl", "\x00", "\ud800", "=1+1", "<b>"]

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 6)
    | st.floats()
    | st.text(max_size=30)
    | st.sampled_from(WORDS),
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(st.sampled_from(WORDS), parts, max_size=3),
    max_leaves=6,
)


def nonsense(
    prompts, verbs=(*Verb, "pick", "claim", "language", "turn_on", "start", "end", "remove", "rename")
):
    nearly = st.fixed_dictionaries(
        {"do": st.sampled_from(verbs), "prompt": st.sampled_from(prompts) | values},
        optional={"key": st.just("key") | values, "id": values, **dict.fromkeys(FIELDS, values)},
    )
    return st.one_of(
        nearly.map(json.dumps), nearly.map(json.dumps), values.map(json.dumps), st.text(), st.binary()
    )
