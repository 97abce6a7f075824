"""The machine's interfaces are made up here, and no socket is opened but on loopback."""

import errno
import socket
from types import SimpleNamespace

import pytest

from manogame.evening.setup import Setup
from manogame.net.host import addresses
from manogame.net.host.host import Host
from manogame.net.links import Link, random_text
from manogame.net.problems import NetFault, NetProblem

ADAPTERS = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "vboxnet0": ["192.168.56.1"],
    "tun0": ["10.8.0.2"],
    "eth0": ["203.0.113.7", ("2001:db8::7", 0, 0)],
    "eth1": ["10.0.0.5", "169.254.3.3", "172.32.0.1"],
    "wlan0": ["192.168.1.20"],
}
OFFERED = ["192.168.1.20", "10.0.0.5", "192.168.56.1", "10.8.0.2", "172.17.0.1", "127.0.0.1"]


class Machine:
    """Its sockets only note where they were asked to listen."""

    def __init__(self, monkeypatch):
        self.adapters, self.errors, self.open = dict(ADAPTERS), {}, []
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", self._get_adapters)
        monkeypatch.setattr(socket, "create_server", self._create_server)

    def _get_adapters(self):
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
            for name, ips in self.adapters.items()
        ]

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


def test_by_default_it_listens_on_private_addresses_only_and_offers_the_homes_first(machine):
    assert addresses.listen(None, 0).addresses == OFFERED
    assert machine.open == [(address, 50_000) for address in OFFERED]


def test_with_the_usual_port_taken_on_any_address_it_takes_another(machine):
    machine.errors["127.0.0.1", addresses.USUAL_PORT] = errno.EADDRINUSE
    assert addresses.listen(None, None).port == 50_000
    assert {port for _, port in machine.open} == {50_000}


def test_an_adapter_that_is_down_is_passed_over(machine):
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


def test_with_no_network_it_says_so_and_listens_on_loopback(room, monkeypatch):
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", list)
    host = room.keep(Host.open(Setup(()), port=0))
    assert "No home network" in host.warning
    assert host.link.startswith("http://127.0.0.1:")
    assert not room.host().warning


def test_resuming_on_another_network_names_the_address_that_is_gone(room, request):
    host, *_ = room.table()
    host.close()
    machine = request.getfixturevalue("machine")
    machine.errors[Link.read(host.link)[:2]] = errno.EADDRNOTAVAIL
    with pytest.raises(NetProblem, match=r"needs the address 127\.0\.0\.1.*same network"):
        Host.resume(host.place.saving.path)


def test_a_code_has_fifty_random_bits():
    codes = [random_text() for _ in range(200)]
    assert {len(code) for code in codes} == {10}
    assert len(set("".join(codes))) == 32


@pytest.mark.parametrize(
    "typed",
    ["http://10.0.0.5:6266/abc01", " HTTP://10.0.0.5:6266/ABCOL/\n", '"10.0.0.5:6266/abcoi".'],
)
def test_a_link_is_read_as_people_type_and_paste_it(typed):
    assert str(Link.read(typed)) == "http://10.0.0.5:6266/abc01"


@pytest.mark.parametrize(
    "typed", ["", "abc01", "10.0.0.5:6266", "ftp://x/abc", "x:99999/abc", "me@x:1/abc", "x/\x1b"]
)
def test_anything_else_is_not_a_link(typed):
    with pytest.raises(NetProblem) as raised:
        Link.read(typed)
    assert raised.value.why is NetFault.NOT_A_LINK
