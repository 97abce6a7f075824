"""The machine's interfaces are made up here, and no socket is opened."""

import errno
import socket
from types import SimpleNamespace

import pytest

from manogame.net.host import addresses
from manogame.net.problems import NetProblem
from manogame.words.language import speak

ADAPTERS = {
    "lo": ["127.0.0.1", "::1"],
    "docker0": ["172.17.0.1"],
    "vboxnet0": ["192.168.56.1"],
    "tun0": ["10.8.0.2"],
    "eth0": ["203.0.113.7", "2001:db8::7"],
    "eth1": ["10.0.0.5", "169.254.3.3", "172.32.0.1"],
    "wlan0": ["192.168.1.20"],
}
OFFERED = ["192.168.1.20", "10.0.0.5", "10.8.0.2", "192.168.56.1", "172.17.0.1", "127.0.0.1"]


class Machine:
    """Its sockets only note where they were asked to listen."""

    def __init__(self, monkeypatch, folder):
        self.adapters, self.down, self.errors, self.open = dict(ADAPTERS), set(), {}, []
        self.release, self.container_mark = "6.8.0-45-generic", folder / ".dockerenv"
        monkeypatch.setattr("psutil.net_if_addrs", self._addresses)
        monkeypatch.setattr("psutil.net_if_stats", self._states)
        monkeypatch.setattr("platform.release", lambda: self.release)
        monkeypatch.setattr(addresses, "_CONTAINER_MARKS", [self.container_mark])
        monkeypatch.setattr(socket, "create_server", self._create_server)

    def _addresses(self):
        def entry(ip):
            return SimpleNamespace(
                address=ip, family=socket.AF_INET6 if ":" in ip else socket.AF_INET
            )

        hardware = SimpleNamespace(address="02:00:00:00:00:01", family=-1)
        return {name: [hardware, *map(entry, ips)] for name, ips in self.adapters.items()}

    def _states(self):
        return {name: SimpleNamespace(isup=name not in self.down) for name in self.adapters}

    def _create_server(self, where, family):
        if number := self.errors.get(where):
            raise OSError(number, "Permission denied")
        machine, where = self, (where[0], where[1] or 50_000)

        class Socket:
            def getsockname(self):
                return where

            def __enter__(self):
                machine.open.append(where)
                return self

            def __exit__(self, *_):
                machine.open.remove(where)

        return Socket()


@pytest.fixture
def machine(monkeypatch, tmp_path):
    return Machine(monkeypatch, tmp_path)


def test_by_default_it_listens_on_private_addresses_only_and_offers_the_homes_first(machine):
    assert addresses.listen(None, 0).addresses == OFFERED
    assert machine.open == [(address, 50_000) for address in OFFERED]


def test_with_the_usual_port_taken_on_any_address_it_takes_another(machine):
    machine.errors["127.0.0.1", addresses.USUAL_PORT] = errno.EADDRINUSE
    assert addresses.listen(None, None).port == 50_000
    assert {port for _, port in machine.open} == {50_000}


def test_an_address_that_has_gone_is_passed_over(machine):
    machine.errors["192.168.1.20", 7000] = errno.EADDRNOTAVAIL
    assert addresses.listen(None, 7000).addresses == OFFERED[1:]


def test_a_link_never_has_the_address_that_stands_for_all(machine):
    assert addresses.listen("0.0.0.0", 0).addresses == OFFERED


@pytest.mark.parametrize(
    ("bind", "number", "words"),
    [
        ("10.9.9.9", errno.EADDRNOTAVAIL, "does not have the address 10.9.9.9. It has: 192.168"),
        ("10.0.0.5", errno.EADDRINUSE, "Port 80 is taken.*--port"),
        ("10.0.0.5", errno.EACCES, "Permission denied.*--port"),
        ("my laptop", 0, "not an IP address. This computer has: 192.168"),
    ],
)
def test_each_error_has_its_cause_and_its_cure(machine, bind, number, words):
    machine.errors[bind, 80] = number
    with pytest.raises(NetProblem, match=words):
        addresses.listen(bind, 80)


def test_a_live_adapter_comes_before_a_dead_one(machine):
    machine.adapters = {"eth0": ["192.168.1.5"], "wlan0": ["10.0.0.7"]}
    for dead, first in ("eth0", "10.0.0.7"), ("wlan0", "192.168.1.5"):
        machine.down = {dead}
        assert addresses.listen(None, 0).addresses[0] == first


@pytest.mark.parametrize("real", ["wlp3s0", "en0", "Wi-Fi", "Ethernet", "Helyi kapcsolat"])
def test_a_hotspot_or_any_wi_fi_comes_before_a_virtual_adapter(machine, real):
    for virtual in "nordlynx", "CloudflareWARP", "proton0", "waydroid0", "NordLynx Tunnel":
        for address in "172.20.10.2", "10.42.0.1", "10.200.3.4":
            machine.adapters = {virtual: ["192.168.240.2", "10.5.0.2"], real: [address]}
            listening = addresses.listen(None, 0)
            assert (listening.addresses[0], listening.warning) == (address, "")


@pytest.mark.parametrize(
    ("real", "other"),
    [("wlan0", {"newtool0": ["192.168.9.2"]}), ("Ethernet", {"Ethernet 2": ["192.168.56.1"]})],
)
def test_a_virtual_adapter_is_second_even_if_its_name_does_not_tell(machine, real, other):
    machine.adapters = other | {real: ["10.0.0.7"]}
    assert addresses.listen(None, 0).addresses[0] == "10.0.0.7"


@pytest.mark.parametrize(
    ("adapters", "words"),
    [
        ({"lo": ["127.0.0.1"], "eth0": ["169.254.3.3", "fe80::1%eth0"]}, "Connect to a Wi-Fi"),
        ({"dead0": ["192.168.1.5", "100.64.0.9"]}, "on this computer only"),
        ({"docker0": ["172.17.0.1"]}, "cannot reach 172.17.0.1: it is a VPN's or a container's"),
        ({"wlan0": ["fd00::7", "100.64.0.9"], "docker0": ["172.17.0.1"]}, "--bind 100.64.0.9"),
        ({"wlan0": ["fe80::1%wlan0", "2001:db8::7"]}, "--bind 2001:db8::7"),
    ],
)
def test_with_no_home_network_it_says_what_to_do(machine, adapters, words):
    machine.adapters, machine.down = adapters, {"dead0"}
    listening = addresses.listen(None, 0)
    assert words in listening.warning
    assert {address for address, _ in machine.open} <= {"192.168.1.5", "172.17.0.1", "127.0.0.1"}


def test_with_no_network_it_listens_on_loopback_and_warns_in_the_readers_language(machine):
    machine.adapters = {}
    listening = addresses.listen(None, 0)
    assert listening.addresses == ["127.0.0.1"]
    assert "No home network" in listening.warning
    speak("hu")
    assert "hálózat" in listening.warning
    assert not addresses.listen("127.0.0.1", 0).warning


@pytest.mark.parametrize("bind", [None, "0.0.0.0"])
def test_inside_wsl_it_warns_unless_the_network_is_mirrored(machine, bind):
    machine.adapters = {"lo": ["127.0.0.1", "10.255.255.254"], "eth0": ["172.20.10.2"]}
    assert not addresses.listen(bind, 0).warning
    machine.release = "5.15.153.1-microsoft-standard-WSL2"
    assert "cannot reach 172.20.10.2: it is inside WSL" in addresses.listen(bind, 0).warning
    machine.adapters["loopback0"] = []
    assert not addresses.listen(bind, 0).warning


def test_inside_a_container_it_warns_unless_it_has_the_computers_own_network(machine):
    machine.container_mark.touch()
    assert not addresses.listen(None, 0).warning
    machine.adapters = {"eth0": ["172.17.0.2"]}
    assert "cannot reach 172.17.0.2: it is inside a container" in addresses.listen(None, 0).warning


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (errno.EADDRNOTAVAIL, r"needs the address 10\.0\.0\.5.*same network"),
        (errno.EADDRINUSE, "needs port 7000, which is taken"),
    ],
)
def test_resuming_names_the_address_or_port_that_is_gone(machine, number, words):
    machine.errors["10.0.0.5", 7000] = number
    with pytest.raises(NetProblem, match=words):
        addresses.listen_again("10.0.0.5", 7000)
