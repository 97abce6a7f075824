"""The computer's adapters and routes are made up here, and no socket is opened."""

import errno
import socket
from types import SimpleNamespace

import pytest

from manogame.engine.problems import Problem
from manogame.net.host import addresses

ADAPTERS = {  # each one's flags, and then its addresses
    "lo": ["up,loopback", "127.0.0.1", "10.255.255.254", "::1"],
    "docker0": ["up,broadcast", "172.17.0.1"],
    "tun0": ["up,pointopoint", "10.8.0.2"],
    "dead0": ["broadcast", "192.168.56.1"],
    "eth0": ["up,broadcast", "203.0.113.7", "2001:db8::7", "100.64.0.9"],
    "eth1": ["up,broadcast", "10.0.0.5", "169.254.3.3", "172.32.0.1"],
    "wlan0": ["up,broadcast", "192.168.1.20", "fe80::1%wlan0"],
}
OFFERED = ["192.168.1.20", "10.0.0.5", "172.17.0.1", "127.0.0.1"]


class Machine:
    """Its sockets only note where they were asked to listen."""

    def __init__(self, monkeypatch):
        self.adapters, self.errors, self.open = dict(ADAPTERS), {}, []
        self.route, self.route_lookups = None, 0
        monkeypatch.setattr("psutil.net_if_addrs", self._addresses)
        monkeypatch.setattr("psutil.net_if_stats", self._states)
        monkeypatch.setattr(addresses, "_routed_address", self._routed_address)
        monkeypatch.setattr(socket, "create_server", self._create_server)

    def _addresses(self):
        def entry(ip):
            family = socket.AF_INET6 if ":" in ip else socket.AF_INET
            return SimpleNamespace(address=ip, family=family, ptp=None)

        hardware = SimpleNamespace(address="02:00:00:00:00:01", family=-1, ptp=None)
        return {name: [hardware, *map(entry, ips)] for name, (_, *ips) in self.adapters.items()}

    def _states(self):
        return {
            name: SimpleNamespace(isup=flags.startswith("up"), flags=flags)
            for name, (flags, *_) in self.adapters.items()
        }

    def _routed_address(self):
        self.route_lookups += 1
        return self.route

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
def machine(monkeypatch):
    return Machine(monkeypatch)


def test_by_default_it_listens_on_private_addresses_that_are_up_and_not_tunnels(machine):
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
    with pytest.raises(Problem, match=words):
        addresses.listen(bind, 80)


@pytest.mark.parametrize(
    ("route", "first"),
    [("172.17.0.1", "172.17.0.1"), ("10.8.0.2", "192.168.1.20"), ("203.0.113.7", "192.168.1.20")],
)
def test_the_address_that_the_computer_routes_through_is_first_if_we_listen_on_it(
    machine, route, first
):
    machine.route = route
    listening = addresses.listen(None, 0)
    assert (listening.addresses[0], listening.warning) == (first, None)
    assert sorted(listening.addresses) == sorted(OFFERED)


@pytest.mark.parametrize("bind", ["127.0.0.1", "localhost", "10.8.0.2", "0.0.0.0", "::"])
def test_with_an_address_to_bind_no_route_is_looked_up(machine, bind):
    assert addresses.listen(bind, 0).warning is None
    assert (len(machine.open), machine.route_lookups) == (1, 0)


def test_with_no_home_network_it_listens_on_loopback_and_suggests_no_other_address(machine):
    machine.adapters = {name: ADAPTERS[name] for name in ("lo", "tun0", "dead0", "eth0")}
    listening = addresses.listen(None, 0)
    assert machine.open == [("127.0.0.1", 50_000)]
    assert str(listening.warning).startswith("No home network was found, so the link works on this")
    assert addresses.listen("127.0.0.1", 0).warning is None
    with pytest.raises(Problem, match=r"This computer has: 127\.0\.0\.1\.$"):
        addresses.listen("my laptop", 0)


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (errno.EADDRNOTAVAIL, r"needs the address 10\.0\.0\.5.*same network"),
        (errno.EADDRINUSE, "needs port 7000, which is taken"),
    ],
)
def test_resuming_names_the_address_or_port_that_is_gone(machine, number, words):
    machine.errors["10.0.0.5", 7000] = number
    with pytest.raises(Problem, match=words):
        addresses.listen_again("10.0.0.5", 7000)
