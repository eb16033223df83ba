"""Measure a tablet's first load, and taps and frames with 36 pawns and Chromium's CPU slowed six times."""

import os
from statistics import median, quantiles

from playwright.sync_api import Page, expect
from rehearsal import rehearsal

from tests.browser import staging
from tests.browser.school import control
from tests.browser.weighing import first_load

SLOWDOWN, PAWNS, TAPS, WATCH_MS = 6, 36, 12, 12_000
STUTTER_MS, THINKING_MS, PRESS_MS = 50, 500, 150
WATCH_FRAMES = """(span) => new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function frame(now) {
    times.push(now);
    if (now - times[0] < span) requestAnimationFrame(frame);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  });
})"""
# Time each tap from pointerdown to the end of the next frame, which shows the button pressed.
WATCH_TAPS = """() => {
  window.delays = [];
  addEventListener("pointerdown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))));
}"""


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def report_frames(screen: str, page: Page) -> None:
    frames = page.evaluate(WATCH_FRAMES, WATCH_MS)
    late = sum(frame > STUTTER_MS + 1 for frame in frames) / len(frames)
    print(
        f"{screen}: frames take {median(frames):.0f} ms (median), {quantiles(frames, n=20)[-1]:.0f} ms (p95),"
        f" {max(frames):.0f} ms (worst); {late:.1%} take over {STUTTER_MS} ms"
    )


def main() -> None:
    with rehearsal() as school:
        server = school.server
        # Ukrainian has the largest catalogue.
        school.create_session("class", language="uk", chapter="dragon", topic="english")
        tablet, sizes = first_load(school, "Zosia")
        board_link = school.teacher.input_value("#board-link")
        school.teacher.close()
        with staging.teachers_line(school) as teacher:
            for _ in range(PAWNS - 1):
                teacher.order("add_practice")
            teacher.order("start")
        school.sit_out_stage()
        school.sit_out_stage()
        expect(tablet.locator(".pawn")).to_have_count(PAWNS)
        opening = server.state()

        # The busiest moment of a lesson: everyone leaves the Start at once.
        slow_down(tablet)
        report_frames("Tablet", tablet)
        tablet.evaluate(WATCH_TAPS)
        for _ in range(TAPS):
            staging.stage(server, staging.AT_A_TABLE["rolling"], tablet)
            expect(control(tablet, "roll")).to_be_enabled()
            box = control(tablet, "roll").bounding_box()
            # The bare mouse, since a locator's click runs scripts of its own in the slowed page.
            tablet.wait_for_timeout(THINKING_MS)
            tablet.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=PRESS_MS)
            expect(tablet.locator("[data-phase=moving]")).to_be_visible()
        delays = tablet.evaluate("delays")
        print(f"A tap shows after {median(delays):.0f} ms (median), {max(delays):.0f} ms (worst of {TAPS})")
        print(f"First load: {sum(sizes) / 1000:.0f} kB")
        tablet.close()

        board = school.open((1920, 1080))
        board.goto(board_link)
        staging.show(server, opening, board)
        slow_down(board)
        report_frames("Classroom screen", board)
    if hasattr(os, "getloadavg"):
        print(f"The machine's load was {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
