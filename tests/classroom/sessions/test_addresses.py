import ifaddr
import pytest

from classroom.sessions.addresses import origins_for_tablets


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    networks = {
        "Loopback": "127.0.0.1",
        "VirtualBox Host-Only Adapter": "192.168.56.1",
        "Ethernet": "169.254.3.4",
        "Wi-Fi": "192.168.1.23",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in networks.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000"])
def test_tablets_are_sent_to_the_wifi_and_never_to_localhost(rf, host):
    origins = origins_for_tablets(rf.get("/", headers={"host": host}))
    assert origins == ["http://192.168.1.23:8000", "http://169.254.3.4:8000", "http://192.168.56.1:8000"]


def test_an_address_that_worked_for_the_teacher_is_kept(rf):
    assert origins_for_tablets(rf.get("/", headers={"host": "school.example"})) == ["http://school.example"]


def test_a_server_on_one_address_names_only_that(rf, settings):
    settings.RYCERZE_BOUND_TO = "10.0.0.5"
    assert origins_for_tablets(rf.get("/", headers={"host": "localhost:81"})) == ["http://10.0.0.5:81"]


def test_the_teacher_picks_another_of_the_machines_addresses(printed):
    assert printed.teacher.refusal("address", address="203.0.113.9") == "illegal"
    printed.teacher.order("address", address="192.168.56.1")
    page = printed.client.get(f"/board/{printed.pk}/", headers={"host": "localhost:8000"})
    assert page.context["address"] == "192.168.56.1:8000"
