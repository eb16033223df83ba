"""Hold a shared screen's messages against the log, which the screen's own view does not come from."""

import json
import re

from playwright.sync_api import expect

from game.phases import Answering

# Words that each kind of outcome has, in English.
TOLD = {
    "exchanged": "(?i)gets",
    "left_empty_handed": "already|nothing|needs to bring",
    "blocked": "blocked",
    "duelled": "duel",
    "answered": "swap",
    "knighted": "knight",
    "passed": "no, thanks",
}
READ = """(outcomes) => outcomes.map((outcome) => [
  outcome.querySelector("p").textContent, outcome.querySelector(".shield").getAttribute("aria-label")])"""


def last_outcomes(server):
    """Return the events of the last tap that a child is to be told of."""
    query = "SELECT events FROM classroom_logentry WHERE detail LIKE '%\"do\"%' ORDER BY number DESC LIMIT 1"
    return [event for (events,) in server.sql(query) for event in json.loads(events) if event["kind"] in TOLD]


def awaited(state):
    return next((n for n, pawn in enumerate(state.pawns) if isinstance(pawn.phase, Answering)), state.turn)


def check_messages(server, page, names):
    """Assert that a shared screen tells all of the last tap, and only that, under the right names.

    Return the kinds of event that it tells.
    """
    state, events = server.state(), last_outcomes(server)
    pawn = awaited(state)
    expect(page.locator(f'#tablet[data-prompt$="-{state.pawns[pawn].prompt}"] .me')).to_have_text(names[pawn])
    expect(page.locator(".question h1 .name")).to_have_text(names[pawn])
    shown = page.locator(".outcome").evaluate_all(READ)
    assert len(shown) == len(events), (shown, events)
    for (words, shield), event in zip(shown, events, strict=True):
        assert shield == names[event["pawn"]], (shown, events)
        assert names[event.get("loser", event["pawn"])] in words, (shown, events)
        assert re.search(TOLD[event["kind"]], words), (shown, events)
        assert not re.search(r"\b[Yy]our?\b", words)
    return {event["kind"] for event in events}
