"""Play a lesson on one tablet, in the engines of Firefox and of Safari."""

from dataclasses import replace

import pytest

from game.items import KIT, Bag
from game.phases import Exercising
from game.stages import Leading
from tests.browser.other_engines import Firefox, WebKit
from tests.support.waiting import until

WATCH_FOR_ERRORS = (
    "(window.errors = [], addEventListener('error', (event) => errors.push(event.message)), true)"
)
# A script that makes one tap: it heads for the Castle, and takes the crest there when asked to choose.
TAP = """(() => {
  const open = (selector) => [...document.querySelectorAll(`${selector}:enabled`)].pop();
  const verbs = document.querySelector('[data-action=done]') ? ['done'] : ['choose', 'roll', 'pass'];
  const button = [...verbs.map((verb) => `[data-action=${verb}]`), '.target[data-spot=castle]']
    .map(open).find(Boolean);
  button?.click();
  return Boolean(button);
})()"""
IS_DRAWN = "document.querySelector('.scenery use')?.getBoundingClientRect().width > 10"


def play_to_the_ceremony(server, tablet):
    while not (state := server.state()).over:
        phase = state.pawns[0].phase
        if isinstance(state.stage, Leading):
            server.skip_to(state.stage.ends)
        elif isinstance(phase, Exercising) and not phase.counted:
            server.skip_to(phase.count_ends)
        else:
            until(lambda then=state: server.state() != then or tablet.evaluate(TAP), "something to tap")
        until(lambda then=state: server.state() != then, "the game to move on")


@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_a_child_joins_and_plays_to_knighthood(server, teacher, tmp_path, engine):
    with engine(tmp_path) as tablet:
        dashboard = teacher.create_session(preset="tables", minutes="")
        tablet.open(f"{server.url}/join/?code={dashboard.view['code']}")
        tablet.evaluate("(document.querySelector('[name=name]').value = 'Zosia', true)")
        tablet.evaluate("setTimeout(() => document.querySelector('[data-action=join]').click(), 100)")
        until(lambda: [tile["link"] for tile in dashboard.fresh()["pawns"]] == ["online"], "the tablet")
        tablet.evaluate(WATCH_FOR_ERRORS)
        dashboard.order("start")
        dashboard.order("pause")
        state = server.state()
        nearly_there = replace(state.pawns[0], has=Bag(dict.fromkeys(KIT, 1)) - Bag(crest=1))
        server.arrange(replace(state, pawns=(nearly_there,)))
        dashboard.order("resume")
        server.skip_to(state.stage.ends)
        until(lambda: tablet.evaluate(IS_DRAWN), "the board")

        play_to_the_ceremony(server, tablet)
        assert (server.state().knights, server.state().pawns[0].effort.confirmed > 0) == ((0,), True)
        server.sit_out_ceremony()
        until(lambda: tablet.evaluate("document.querySelector('.honour .name')?.textContent") == "Zosia")
        assert tablet.evaluate("errors") == []
