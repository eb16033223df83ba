"""What stands before every page and socket: hosts, origins, headers and sizes."""

import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.server import Server

MEGABYTE = 1024 * 1024


def test_only_known_hosts_are_served(data_folder, browsers):
    known = ["localhost", "192.168.1.23:8000", "[fe80::1]:8000", socket.gethostname(), "school.example"]
    strange = ["evil.example", "localhost.evil.example", "192.168.1.23.evil.example", "a@localhost"]
    with Server(data_folder, RYCERZE_HOSTS="school.example") as server:
        http = browsers(server).http

        def status(host):
            return http.get(server.url, headers={"Host": host, "X-Forwarded-Host": "localhost"}).status_code

        assert {host: status(host) for host in known + strange} == dict.fromkeys(known, 200) | dict.fromkeys(
            strange, 400
        )


def test_pages_carry_the_policy_that_plain_http_needs(server, browsers):
    page = browsers(server).http.get(server.url, headers={"X-Forwarded-Proto": "https"})
    policy = page.headers["Content-Security-Policy"]
    assert f"connect-src 'self' ws://127.0.0.1:{server.port}" in policy
    assert "unsafe" not in policy
    assert page.headers["Referrer-Policy"] == "same-origin"
    assert "Cross-Origin-Opener-Policy" not in page.headers
    assert "secure" not in page.headers["Set-Cookie"].lower()


def test_a_large_body_is_refused_with_or_without_a_length(server, browsers):
    http = browsers(server).http
    assert http.post(f"{server.url}/join/", content=b"x" * 70_000).status_code == 413
    assert http.post(f"{server.url}/join/", content=iter([b"x" * 35_000] * 2)).status_code == 413


def test_only_the_upload_may_be_a_megabyte(server, teacher):
    def upload(size, path="/classes/read/"):
        token = {"csrfmiddlewaretoken": teacher.http.cookies["csrftoken"]}
        return teacher.http.post(server.url + path, data=token, files={"file": b"Jan\n".ljust(size)})

    assert 'value="Jan"' in upload(MEGABYTE).text
    assert "larger than 1 MB" in upload(MEGABYTE + 1).text
    assert upload(MEGABYTE + 65_536).status_code == upload(70_000, "/classes/new/").status_code == 413


def test_a_socket_opens_only_from_the_same_host_and_port(server, teacher):
    teacher.create_session()
    for origin in ("http://evil.example", "http://127.0.0.1", f"http://localhost:{server.port}", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            teacher.socket(origin=origin)


def test_sockets_are_uncompressed_and_take_16_kb_at_most(teacher):
    line = teacher.create_session()
    assert "Sec-WebSocket-Extensions" not in line.socket.response.headers
    assert line.ask("nothing", padding="x" * 16_000)["refused"] == "malformed"
    with pytest.raises(ConnectionClosed, match="1009"):
        line.ask("nothing", padding="x" * 17_000)


@pytest.mark.parametrize("path", ["/sessions/1/socket/", "/board/1/socket/", "/play/1/socket/", "/nowhere/"])
def test_a_strangers_socket_is_closed_before_it_hears_anything(server, teacher, browsers, path):
    teacher.create_session()
    with pytest.raises(ConnectionClosed, match="4404"):
        browsers(server).socket(path).recv()
