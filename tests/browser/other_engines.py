"""Minimal drivers for Debian's Firefox and WebKitGTK, which Playwright cannot drive."""

import json
import os
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.support.programs import program
from tests.support.services import free_port
from tests.support.waiting import PATIENCE_SECONDS, until

FIREFOX_PREFERENCES = {"network.proxy.type": 0, "network.connectivity-service.enabled": False}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(
        command, stderr=subprocess.DEVNULL, **{"stdout": subprocess.DEVNULL} | options
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def once_up(attempt):
    def answer():
        with suppress(OSError, httpx.TransportError):
            return attempt()

    return until(answer, "the browser")


class Firefox(ExitStack):
    """Drives headless Firefox over WebDriver BiDi."""

    def __init__(self, folder):
        super().__init__()
        port, self._ids = free_port(), count()
        lines = (
            f"user_pref({json.dumps(name)}, {json.dumps(value)});"
            for name, value in FIREFOX_PREFERENCES.items()
        )
        (folder / "user.js").write_text("\n".join(lines))
        options = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", str(port)]
        self.enter_context(
            running(
                program("RYCERZE_FIREFOX", "firefox-esr"), *options, env=os.environ | {"HOME": str(folder)}
            )
        )
        self._socket = self.enter_context(
            once_up(lambda: connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None))
        )
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport={"width": 1024, "height": 768})

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=2 * PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"(async () => JSON.stringify(await ({expression})))()", "awaitPromise": True}
        answer = self._ask("script.evaluate", target={"context": self._tab}, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))


class WebKit(ExitStack):
    """Drives WebKitGTK over classic WebDriver, on a virtual X display."""

    def __init__(self, folder):
        super().__init__()
        screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
        xvfb = self.enter_context(
            running(program("RYCERZE_XVFB", "Xvfb"), *screen, stdout=subprocess.PIPE, text=True)
        )
        port = free_port()
        environment = os.environ | {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "HOME": str(folder),
            "no_proxy": "127.0.0.1",
        }
        self.enter_context(
            running(program("RYCERZE_WEBKIT", "WebKitWebDriver"), f"--port={port}", env=environment)
        )
        self._http = self.enter_context(httpx.Client(trust_env=False, timeout=2 * PATIENCE_SECONDS))
        self._url = f"http://127.0.0.1:{port}"
        once_up(lambda: self._http.get(f"{self._url}/status"))
        self._url += "/session/" + self._ask("/session", capabilities={})["sessionId"]
        self.callback(self._http.delete, self._url)
        self._ask("/window/rect", width=1024, height=810)

    def _ask(self, path, **fields):
        answer = self._http.post(self._url + path, json=fields)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self._ask("/url", url=url)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])
