"""HTTP and WebSocket clients that use a real server as a browser would, but draw no pages."""

import json
import re
import secrets
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from classroom.realtime.patches import patched
from tests.support.waiting import PATIENCE_SECONDS, until

PASSWORD = "seven-cards-and-a-horse"
CHOICES = {
    "children": 25,
    "tablets": 25,
    "minutes": 25,
    "preset": "class",
    "language": "en",
    "table_size": 4,
    "ending": "first",
}


class Line:
    """A WebSocket connection. `view` is the latest view that it received."""

    def __init__(self, socket):
        self.socket, self.view, self._sent = socket, None, 0
        self.hear()

    def hear(self, seconds=PATIENCE_SECONDS):
        message = json.loads(self.socket.recv(timeout=seconds))
        if "patch" in message:
            self.view = message["view"] = patched(self.view, message["patch"])
        return message

    def send(self, do, **fields):
        self._sent += 1
        self.socket.send(json.dumps({"id": self._sent, "do": do, **fields}))

    def answer(self):
        while (message := self.hear()).get("id") != self._sent:
            pass
        return message

    def ask(self, do, **fields):
        self.send(do, **fields)
        return self.answer()

    def insist(self, do, **fields):
        """Send a message until the rate limit lets it through, since tests outrun that limit."""
        return until(lambda: (answer := self.ask(do, **fields)).get("refused") != "too_fast" and answer)

    def order(self, do, **fields):
        answer = self.insist(do, key=secrets.token_hex(8), **fields)
        assert "refused" not in answer, answer["refused"]

    def tap(self, do, **fields):
        return self.insist(do, prompt=self.view["prompt"]["id"], **fields)

    def fresh(self):
        """Fetch the current view. The server sends it in answer to any message, even an unknown one."""
        return self.insist("nothing")["view"]

    def wait_for(self, condition):
        """Wait for a view that meets the condition. Nothing is sent, so the server must push it."""
        while not condition(self.view):
            self.hear()
        return self.view


class Browser(ExitStack):
    def __init__(self, url, trust=None):
        super().__init__()
        self.url, self.trust = url, trust
        # Skip the system's certificates, since loading them for each of 36 clients takes seconds.
        http = httpx.Client(
            follow_redirects=True, trust_env=False, verify=trust or False, timeout=PATIENCE_SECONDS
        )
        self.http = self.enter_context(http)
        self.page = None

    def get(self, path):
        self.page = self.http.get(path if "://" in path else self.url + path)
        return self.page

    def submit(self, path, **fields):
        self.get(path)
        fields["csrfmiddlewaretoken"] = self.http.cookies["csrftoken"]
        self.page = self.http.post(self.page.url, data=fields, headers={"Origin": self.url})
        return self.page

    def socket(self, path=None, origin=None):
        path = path or re.search(r'data-socket="([^"]+)"', self.page.text)[1]
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.http.cookies.jar)
        url, headers = self.url.replace("http", "ws", 1) + path, {"Cookie": cookies}
        socket = connect(
            url,
            origin=origin or self.url,
            additional_headers=headers,
            ssl=self.trust,
            proxy=None,
            max_queue=None,
        )
        return self.enter_context(socket)

    def poll(self, do, **fields):
        url = re.search(r'data-socket="([^"]+)"', self.page.text)[1].replace("/socket/", "/poll/")
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(self.url + url, json={"do": do, **fields}, headers=headers).json()

    def open_line(self):
        return Line(self.socket())

    def take_cookies(self, cookies):
        """Use another browser's cookies, and so its log-in."""
        for name, value in cookies.items():
            self.http.cookies.set(name, value, domain=httpx.URL(self.url).host)

    def set_up(self, link):
        self.submit(link, username="teacher", password1=PASSWORD, password2=PASSWORD)

    def create_session(self, **choices):
        self.submit("/sessions/new/", **CHOICES | choices)
        return self.open_line()

    def join(self, code, name=""):
        self.submit("/join/", code=code, name=name)
        return self.open_line()
