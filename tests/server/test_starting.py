"""Check each way of starting Rycerze, and the messages when it cannot start."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.commands import ROOT, python, refusal_to_serve
from tests.support.server import Server
from tests.support.waiting import until


def test_the_first_start_points_to_set_up_and_the_next_to_the_sessions(tmp_path, browsers):
    with Server(tmp_path / "new") as server:
        assert "/set-up/" in server.first_page
        teacher = browsers(server)
        teacher.set_up(server.first_page)
        assert teacher.get("/healthz").status_code == 200
        server.kill()
        server.start()
        assert server.first_page == f"{server.url}/sessions/"
        assert teacher.get("/sessions/").url.path == "/sessions/", "the secret key and the log-in were kept"


def test_a_busy_port_gets_a_plain_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        said = refusal_to_serve(tmp_path, "--port", port)
    assert said == f"Port {port} is busy. Is Rycerze running already? Close it, or add: --port {port + 1}\n"


def test_a_data_folder_that_cannot_be_made_gets_a_plain_sentence(tmp_path):
    (tmp_path / "file").touch()
    assert refusal_to_serve(tmp_path / "file").startswith("Rycerze cannot open its data")


def test_too_old_a_python_gets_a_plain_sentence():
    pretend = (
        "import sys; sys.version_info = (3, 9); sys.path.insert(0, 'scripts'); import start; start.main()"
    )
    result = python("-c", pretend)
    assert (
        result.stderr == "Rycerze needs Python 3.11 or newer, and this is 3.9. Get one from www.python.org.\n"
    )


@pytest.mark.parametrize("preset", ["class", "teams", "tables", "whiteboard"])
def test_a_demo_is_ready_to_start(tmp_path, browsers, preset):
    with Server(tmp_path, "demo", "--preset", preset, "--practice", "2", "--language", "pl") as server:
        links = json.loads(server.greeting)
        assert list(links) == ["code", "join", "board", "dashboard"]
        assert f'value="{links["code"]}"' in browsers(server).get(links["join"]).text
        teacher, projector = browsers(server), browsers(server)
        assert "Pulpit" in teacher.get(links["dashboard"]).text
        projector.get(links["board"])
        board, dashboard = projector.open_line(), teacher.open_line()
        assert [tile["link"] for tile in dashboard.view["pawns"]].count("practice") == 2
        dashboard.order("start")
        assert board.wait_for(lambda view: view["tables"])["preset"] == preset


@pytest.mark.skipif(os.name == "nt", reason="Windows has no gentle way to end another process")
def test_a_demo_leaves_nothing_behind(tmp_path):
    command = [sys.executable, "-m", "rycerze_site", "demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=os.environ | {"TMPDIR": str(tmp_path)}
    ) as demo:
        try:
            assert json.loads(demo.stdout.readline())["join"].startswith("http://127.0.0.1:")
            assert list(tmp_path.iterdir())
        finally:
            demo.send_signal(signal.SIGTERM)
    assert list(tmp_path.iterdir()) == []


def test_runserver_serves_sockets_too(tmp_path, browsers):
    data, output = {"RYCERZE_DATA_DIR": str(tmp_path), "PYTHONUNBUFFERED": "1"}, tmp_path / "output"
    data["DJANGO_SETTINGS_MODULE"] = "rycerze_site.settings"
    assert python("manage.py", "migrate", **data).returncode == 0
    command = [sys.executable, "manage.py", "runserver", "127.0.0.1:0", "--noreload"]
    with (
        output.open("w") as file,
        subprocess.Popen(command, stdout=file, cwd=ROOT, env=os.environ | data) as server,
    ):
        try:
            link = until(lambda: [word for word in output.read_text().split() if "/set-up/" in word])[0]
            server.url = link.partition("/set-up/")[0]
            teacher = browsers(server)
            teacher.set_up(link)
            assert teacher.create_session().view["status"] == "lobby"
        finally:
            server.terminate()


def test_a_server_that_starts_with_the_limit_of_macos_holds_more_connections_than_that(data_folder, browsers):
    server = Server(data_folder)
    server.program = ("sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *server.program)
    with server, ExitStack() as connections:
        for _ in range(300):
            connections.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert browsers(server).get("/healthz").text == "ok"
