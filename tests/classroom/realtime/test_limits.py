"""How fast a device may send, and how many sockets a session may have."""

from classroom.realtime import limits


def test_a_device_may_send_a_hundred_messages_at_once_and_twenty_a_second(printed, monkeypatch):
    now = 0
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    zosia, antek = printed.join("Zosia"), printed.join("Antek")

    def answered(tablet):
        return sum("refused" not in tablet.send("ping") for _ in range(110))

    assert answered(zosia) == 100
    now = 1
    assert (answered(zosia), answered(antek)) == (20, 100)


def test_a_session_that_has_all_its_sockets_has_no_room_for_another():
    others = list(range(limits.SOCKETS_FOR_A_SESSION))
    assert limits.has_room_for_socket("new", others[1:])
    assert not limits.has_room_for_socket("new", others)
