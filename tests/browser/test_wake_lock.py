"""Check that the screens of a lesson keep the display on, with and without the Wake Lock API."""

from playwright.sync_api import expect

from tests.browser.school import SMALL_PROJECTOR, TABLET, control

# Headless Chromium has no display, and refuses the lock.
COUNT_LOCKS = """
  window.locks = 0;
  navigator.wakeLock.request = async () => { locks++; return { release: () => locks-- }; };
"""
AS_ON_PLAIN_HTTP = "delete Navigator.prototype.wakeLock;"
AS_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def reload_with(page, script):
    page.add_init_script(script)
    page.reload()
    return page


def wait_for_video(page, condition):
    page.wait_for_function(f"() => [...document.querySelectorAll('video')].some((video) => {condition})")


def test_the_room_holds_a_wake_lock_until_a_while_after_the_lesson(school):
    school.create_session("whiteboard", children=12, tablets=0)
    whiteboard, movement_break, board = (
        school.open_whiteboard(TABLET),
        school.open(TABLET),
        school.project(SMALL_PROJECTOR),
    )
    movement_break.goto(f"{school.url}/break/")
    board.clock.install()
    for page in (whiteboard, movement_break, board):
        reload_with(page, COUNT_LOCKS)
    control(movement_break, "start").click()
    for page in (whiteboard, movement_break, board):
        page.wait_for_function("() => locks === 1")

    for is_hidden in (True, False):
        board.evaluate(SET_HIDDEN, is_hidden)
        board.wait_for_function(f"() => locks === {int(not is_hidden)}")
    school.order("end")
    expect(board.locator(".ceremony")).to_be_visible()
    assert board.evaluate("locks") == 1
    board.route("**/poll/*", lambda route: route.abort("connectionrefused"))  # It has nothing new to tell.
    board.clock.fast_forward("05:01")
    assert board.evaluate("locks") == 0


def test_without_the_api_a_tablet_plays_a_video_that_meets_its_browsers_conditions(school):
    school.create_session("class")
    tablet = reload_with(school.join("Zosia"), AS_ON_PLAIN_HTTP)
    wait_for_video(tablet, "video.currentTime > 0 && video.videoWidth && video.muted")
    box = tablet.locator("video").bounding_box()
    assert box["width"] * box["height"] > TABLET[0] * TABLET[1] / 5

    reload_with(tablet, AS_SAFARI).click("#gear")
    wait_for_video(
        tablet, "video.webkitAudioDecodedByteCount && !video.paused && !video.muted && !video.loop"
    )
    tablet.evaluate("document.querySelector('video').currentTime = 26")
    wait_for_video(tablet, "video.currentTime < 5 && !video.paused")
    tablet.evaluate("Object.defineProperty(speechSynthesis, 'speaking', { value: true })")
    wait_for_video(tablet, "video.muted")

    # Safari plays only from a server that answers ranges.
    part = tablet.request.get(
        school.url + tablet.get_attribute("video", "src"), headers={"Range": "bytes=0-1"}
    )
    assert (part.status, len(part.body()), part.headers["content-type"]) == (206, 2, "video/mp4")

    tablet.goto(f"{school.url}/test/")
    expect(tablet.get_by_text("Auto-Lock")).to_be_visible()
