"""Measure the wait from Play to the game, on a new tablet whose every round trip takes 150 ms."""

import os
from statistics import median

from rehearsal import rehearsal

from tests.browser.school import TABLET, School
from tests.support.slow_network import SlowNetwork

ROUND_TRIP_SECONDS, TABLETS, TYPING_MS = 0.15, 5, 6000
# The page notes the time itself, since Playwright looks only now and then.
NOTE_THE_FIRST_VIEW = """new MutationObserver(() => (window.drawnAt ??= Date.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-status"] })"""
PLAY = "() => { document.querySelector('[data-action=join]').click(); return Date.now(); }"


def seconds_to_the_game(school: School, origin: str, typing_ms: int) -> float:
    page = school.browser.new_page(viewport={"width": TABLET[0], "height": TABLET[1]})
    page.add_init_script(NOTE_THE_FIRST_VIEW)
    page.goto(f"{origin}/join/?code={school.code}")
    page.wait_for_timeout(typing_ms)
    tapped_at = page.evaluate(PLAY)
    page.wait_for_url("**/play/*/", wait_until="commit")
    drawn_at = page.wait_for_function("() => window.drawnAt").json_value()
    page.close()
    return float(drawn_at - tapped_at) / 1000


def main() -> None:
    with rehearsal() as school, SlowNetwork(school.server.port, ROUND_TRIP_SECONDS) as network:
        school.create_session("class", language="uk", chapter="dragon")  # Its catalogue is the largest.
        school.teacher.close()
        for when, typing_ms in (("at once", 0), (f"after {TYPING_MS // 1000} s", TYPING_MS)):
            waits = [seconds_to_the_game(school, network.url, typing_ms) for _ in range(TABLETS)]
            print(f"Play {when}: {median(waits):.2f} s (median), {max(waits):.2f} s (worst of {TABLETS})")
    if hasattr(os, "getloadavg"):
        print(f"The machine's load was {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
