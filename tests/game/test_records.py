"""No record, however odd, breaks a replay."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from game.errors import MalformedError
from game.records import replay
from tests.support.messages import values
from tests.support.properties import seeded


@seeded
@given(
    st.binary()
    | st.fixed_dictionaries(
        {"players": st.just([{}, {}]) | st.lists(st.dictionaries(st.sampled_from(["at", "has"]), values))},
        optional={
            "board": values | st.lists(st.text("S#.CF", max_size=4), max_size=3),
            "rules": values | st.dictionaries(st.sampled_from(["duels", "ending"]), values),
            "dice": values | st.lists(st.integers(1, 6)),
            "actions": st.lists(
                st.fixed_dictionaries(
                    {
                        "player": st.integers(-1, 2),
                        "do": st.sampled_from(["roll", "move", "offer", "buy"]) | values,
                    },
                    optional=dict.fromkeys(["path", "item", "to", "give"], values),
                )
            ),
        },
    ).map(json.dumps)
)
def test_any_record_gives_a_result_or_is_called_malformed(record):
    with suppress(MalformedError):
        assert "legal" in replay(record)
