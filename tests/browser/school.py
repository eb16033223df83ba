"""Drive a classroom's pages in Chromium: the teacher's laptop, the projector and the tablets."""

import re
import time
from contextlib import contextmanager
from random import Random
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

from game import bots
from game.actions import Verb
from game.board import distances
from game.items import KIT
from game.legal import legal_actions
from game.phases import Exercising
from game.stages import Fanfare, Led
from tests.support.clients import CHOICES, PASSWORD, Browser
from tests.support.waiting import PATIENCE_SECONDS, until

TABLET, UPRIGHT, PHONE = (1024, 768), (768, 1024), (390, 844)
PROJECTOR, SMALL_PROJECTOR, LAPTOP = (1920, 1080), (1024, 768), (1366, 768)
DOUBLE_TAP_SECONDS = 1  # DOUBLE_TAP_MS in js/shared/orders.js.
_last_orders = WeakKeyDictionary()

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def control(page, action):
    return page.locator(f'[data-action="{action}"]')


def give_order(within, action, nth=0):
    click_once(control(within, action).nth(nth))


def click_once(button):
    """Click a teacher's button, but not so soon after the last that it could count as a double tap."""
    if (early := _last_orders.get(button.page, 0) + DOUBLE_TAP_SECONDS - time.monotonic()) > 0:
        button.page.wait_for_timeout(early * 1000)
    button.click()
    _last_orders[button.page] = time.monotonic()


def skip_ceremony(page):
    """Go to a ceremony's last picture."""
    expect(page.locator(".ceremony-screen")).to_be_visible()
    # One script looks and presses, or the ceremony could end between the two.
    page.wait_for_function("""() => {
      document.querySelector("[data-action=skip_ceremony]")?.click();
      return document.querySelector(".last-picture");
    }""")


def add_player(tablet, name):
    """Seat one more child at a shared tablet."""
    tablet.fill("[name=name]", name)
    control(tablet, "add_player").click()
    expect(tablet.locator(".seated .name").last).to_have_text(name)


def wake_until(page, condition, what):
    """Wait while a page checks its connection and sends again what is unanswered, as when a tablet wakes.

    A page whose clock is paused needs it: the jump closes its socket, and no timer repeats a tap.
    """

    def holds():
        page.evaluate("void document.dispatchEvent(new Event('visibilitychange'))")
        return condition()

    until(holds, what)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


class School:
    def __init__(self, browser, server, motion="no-preference"):
        self.options = {"locale": "en", "reduced_motion": motion}
        self.browser, self.server = browser, server
        self.url = server.url
        self.contexts, self.complaints = [], []
        self.teacher = self.open(LAPTOP)
        self.random = Random(1)

    def open(self, size, **options):
        """Open a page in a new browser context, with no cookies."""
        context = self.browser.new_context(**self.options | options)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("page", self._watch)
        self.contexts.append(context)
        page = context.new_page()
        resize(page, size)
        return page

    def _watch(self, page):
        def on_console(message):
            # Ignore failed connections, which the browser logs whenever a test stops the server.
            is_cut_off = re.search("WebSocket connection|net::ERR_(CONNECTION|EMPTY)", message.text)
            is_cut_off = is_cut_off or "/poll/" in message.location["url"]
            if message.type == "error" and not is_cut_off:
                self.complaints.append(f"{page.url}: {message.text}")

        page.on("console", on_console)
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        page.on("request", lambda sent: sent.url.startswith(self.url) or self.complaints.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept())

    def close(self):
        for context in self.contexts:
            context.close()

    def set_up(self):
        self.teacher.goto(self.server.first_page.replace(self.server.url, self.url))
        self.teacher.fill("[name=username]", "teacher")
        self.teacher.fill("[name=password1]", PASSWORD)
        self.teacher.fill("[name=password2]", PASSWORD)
        self.teacher.click("main button")

    def log_in(self, cookies):
        """Give the teacher's browser the cookies of a log-in. Its page stays blank."""
        self.teacher.context.add_cookies(
            [{"name": name, "value": value, "url": self.url} for name, value in cookies.items()]
        )

    @contextmanager
    def teachers_client(self):
        """Open an HTTP client with the teacher's log-in, which is far cheaper than drawing pages."""
        with Browser(self.url) as client:
            client.take_cookies({each["name"]: each["value"] for each in self.teacher.context.cookies()})
            yield client

    def add_class(self, *names, title="2b"):
        """Save a class list over HTTP, and return its id."""
        with self.teachers_client() as client:
            path = client.submit("/classes/new/", name=title, names=names).url.path
        assert path != "/classes/new/", "the list was refused"
        return int(path.split("/")[2])

    def create_session(self, preset, *switches, **choices):
        """Create a session over HTTP, and open its dashboard."""
        fields = CHOICES | {"preset": preset} | dict.fromkeys(switches, "on") | choices
        with self.teachers_client() as client:
            self.teacher.goto(str(client.submit("/sessions/new/", **fields).url))
        self.read_code()

    def create_session_by_form(self, preset, *switches, minutes=25, language="en", chapter=None, **numbers):
        """Create a session as a teacher does, for the tests that follow a whole lesson."""
        page = self.teacher
        page.goto(f"{self.url}/sessions/")
        page.click('a[href="/sessions/new/"]')
        page.check(f"[name=preset][value={preset}]")
        page.check(f'[name=minutes][value="{minutes}"]')
        for name, number in numbers.items():
            (page.select_option if name == "table_size" else page.fill)(f"[name={name}]", str(number))
        page.click("summary")
        page.select_option("select[name=language]", language)
        for switch in switches:
            page.check(f"[name={switch}]")
        if chapter:
            page.select_option("[name=chapter]", chapter)
        else:  # The form always offers one, and a field that is disabled is not sent.
            page.locator("[name=chapter]").evaluate("(field) => (field.disabled = true)")
        control(page, "create").click()
        self.read_code()

    def read_code(self):
        expect(control(self.teacher, "end")).to_be_visible()
        self.code = self.teacher.text_content("#code").replace(" ", "")

    def project(self, size=PROJECTOR):
        """Open the classroom screen, as on a computer where nobody is logged in."""
        page = self.open(size)
        page.goto(self.teacher.input_value("#board-link"))
        return page

    def project_as_teacher(self):
        """Turn the teacher's page into the classroom screen, which then has her bar."""
        self.teacher.goto(self.teacher.input_value("#board-link"))
        return self.teacher

    def open_whiteboard(self, size=SMALL_PROJECTOR):
        """Open the control link, as on a computer where nobody is logged in."""
        page = self.open(size)
        page.goto(self.teacher.input_value("#control-link"))
        return page

    def pop_up(self, link):
        """Follow one of the dashboard's links to a live screen, which opens in a window of its own."""
        with self.teacher.expect_popup() as opened:
            self.teacher.click(link)
        opened.value.wait_for_selector("[data-version]")
        return opened.value

    def join(self, name="", size=TABLET, **options):
        page = self.open(size, **options)
        page.goto(f"{self.url}/join/?code={self.code}")
        page.fill("[name=name]", name)
        control(page, "join").click()
        expect(page.locator("#tablet[data-status]")).to_be_attached()
        return page

    def join_from_list(self, name, page):
        """Open the join link on a tablet, and tap a name on the class's list."""
        page.goto(f"{self.url}/join/?code={self.code}")
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("#tablet[data-status]")).to_be_attached()
        return page

    def order(self, action):
        give_order(self.teacher, action)

    def start(self):
        self.order("start")
        expect(control(self.teacher, "pause")).to_be_visible()

    def sit_out_stage(self):
        """Skip the clock to the end of whatever the whole class is doing, and wait for the next stage."""
        stage = self.server.state().stage
        assert isinstance(stage, Led | Fanfare)
        self.server.skip_to(stage.ends)
        until(lambda: self.server.state().stage != stage, "the next stage")

    def sit_out_opening(self):
        """Skip the clock past a chapter's story and the warm-up."""
        while isinstance(self.server.state().stage, Led):
            self.sit_out_stage()

    def play(self, page, pawn, choose=None, table=1):
        """Take the pawn's next sensible action by tapping, and return it."""
        state = self.server.state(table)
        phase = state.pawns[pawn].phase
        if isinstance(phase, Exercising) and not phase.counted:
            self.server.skip_to(phase.count_ends)
            until(lambda: self.server.state(table).pawns[pawn].phase.counted, "the count")
            state = self.server.state(table)
        action = (choose and choose(state, pawn)) or bots.choose(state, pawn, self.random)
        prompt = state.pawns[pawn].prompt
        expect(page.locator(f'#tablet[data-prompt$="-{prompt}"]')).to_be_attached()
        tap(page, action, state)

        def is_stored():
            page.evaluate("0")  # Call Playwright, or a socket that a test has routed carries nothing.
            return self.server.state(table).pawns[pawn].prompt != prompt

        until(is_stored, f"{action} to be stored")
        return action


def place_beyond(state, action):
    """Find the place that a move heads for. A child taps that where squares are too small to tap."""
    board, ends = (
        state.setup.board,
        [move.path[-1] for move in legal_actions(state, action.pawn) if move.path],
    )

    def detour(place):
        steps = distances(board, place)
        return steps[action.path[-1]] - min(steps[end] for end in ends), steps[action.path[-1]]

    return min(board.places, key=detour)


def tap_a_way(page, action, state):
    expect(page.locator(".target").first).to_be_visible()
    spot = place_beyond(state, action) if page.locator(".has-small-squares").count() else action.path[-1]
    page.click(f'.target[data-spot="{spot}"]')
    if page.locator(".way").count():
        page.locator(".way").last.click()


def tap(page, action, state):
    if action.do is Verb.MOVE:
        tap_a_way(page, action, state)
    elif action.do is Verb.RIDE:
        page.click(f'.target[data-spot="{action.place}"]')
    elif action.do is Verb.CHOOSE:
        control(page, "choose").nth(legal_actions(state, action.pawn).index(action)).click()
    elif action.do in (Verb.ANSWER, Verb.GIVE):
        control(page, action.do).nth(action.choice).click()
    elif action.do is Verb.OFFER:
        page.click(f'[data-partner="{action.offer.to}"]')
        for side, things in (("give", action.offer.give), ("take", action.offer.take)):
            for item, count in things.items():
                page.click(f'[data-side="{side}"] [data-item="{item}"]', click_count=count)
        control(page, "offer").click()
    elif action.item:
        page.click(f'[data-action="{action.do}"]:has(use[href$="#{action.item}"])')
    else:
        control(page, action.do).click()
    if not given_up(state, action).isdisjoint(KIT):
        expect(control(page, "keep")).to_be_visible()
        control(page, action.do).click()


def given_up(state, action):
    """Return what an action would cost. A tablet asks again if a card of the kit is among it."""
    if action.do is Verb.ACCEPT:
        return set(state.pawns[action.pawn].phase.offer.take)
    return {action.item} if action.do is Verb.SELL else set(action.offer.give if action.offer else ())
