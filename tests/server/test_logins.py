"""A teacher's log-in: its renewal by an open socket, a new password, and the sockets that close with it."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import PASSWORD, Line
from tests.support.commands import output, rycerze
from tests.support.waiting import until


def test_the_command_line_resets_a_password_while_the_server_runs(server, teacher, browsers):
    command = ("reset-password", "--data-dir", server.folder, "--url", server.url)
    unknown = rycerze(*command, "nobody")
    assert (unknown.returncode, unknown.stderr) == (2, "There is no such teacher. User names: teacher.\n")
    link, new = output(rycerze(*command)).strip(), PASSWORD[::-1]
    assert browsers(server).submit(link, new_password1=new, new_password2=new).url.path == "/sessions/"
    assert browsers(server).submit("/login/", username="teacher", password=new).url.path == "/sessions/"


def test_an_open_socket_renews_its_log_in(server, teacher):
    dashboard = teacher.create_session()
    server.sql("UPDATE django_session SET expire_date = datetime('now', '+1 hour')")
    until(lambda: server.sql("SELECT 1 FROM django_session WHERE expire_date > datetime('now', '+13 days')"))
    dashboard.order("lock")


def log_out(server, teacher, browsers):
    teacher.http.post(f"{server.url}/logout/", headers={"X-CSRFToken": teacher.http.cookies["csrftoken"]})


def choose_a_new_password(server, teacher, browsers):
    link = output(rycerze("reset-password", "--data-dir", server.folder, "--url", server.url)).strip()
    browsers(server).submit(link, new_password1=PASSWORD[::-1], new_password2=PASSWORD[::-1])


@pytest.mark.parametrize("end_login", [log_out, choose_a_new_password])
def test_a_teachers_sockets_close_with_their_login_and_no_others_do(server, teacher, browsers, end_login):
    dashboard = teacher.create_session()
    board = Line(teacher.socket("/board/1/socket/"))
    zosia = browsers(server).join(dashboard.view["code"], "Zosia")
    end_login(server, teacher, browsers)
    for silent in (dashboard, board):
        with pytest.raises(ConnectionClosed, match="4401"):
            silent.wait_for(lambda view: False)
    assert zosia.fresh()["seats"][0]["name"] == "Zosia"
