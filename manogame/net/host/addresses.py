"""Where a host listens: on loopback and on this machine's private addresses, unless told."""

import errno
import socket
from contextlib import ExitStack, suppress
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import ifaddr

from manogame.net.problems import NetFault, NetProblem
from manogame.words.problems import quoted

LOOPBACK = "127.0.0.1"
USUAL_PORT = 6266  # MANO on a phone's keys
_PRIVATE = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# How the names of adapters begin, or what they contain, when they lead to no phone.
_VIRTUAL_STARTS = ("br-", "bridge", "cni", "lx", "ppp", "tap", "tun", "utun", "veth", "wg", "zt")
_VIRTUAL_WORDS = ("docker", "podman", "vbox", "virbr", "virtual", "vmnet", "vpn", "wireguard")


class Listening(NamedTuple):
    """Open sockets, all on one port, and the addresses to offer, the likeliest first."""

    sockets: list[socket.socket]
    addresses: list[str]

    @property
    def port(self) -> int:
        return int(self.sockets[0].getsockname()[1])


def private_addresses() -> list[str]:
    """The home network's first, and those of containers and VPNs last."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL_STARTS) or any(w in name for w in _VIRTUAL_WORDS)
        for address in (entry.ip for entry in adapter.ips if isinstance(entry.ip, str)):
            for rank, block in enumerate(_PRIVATE):
                if ip_address(address) in block:
                    found.append((is_virtual, rank, address))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def listen(bind: str | None, port: int | None) -> Listening:
    """With no `port` it takes the usual one, or else any. Raises a `NetProblem`."""
    if port is None:
        with suppress(NetProblem):
            return listen(bind, USUAL_PORT)
        port = 0
    if bind is None:
        return _open([*private_addresses(), LOOPBACK], port, are_optional=True)
    try:
        address = ip_address(LOOPBACK if bind.lower() == "localhost" else bind)
    except ValueError:
        raise _wrong_address(NetFault.NOT_AN_ADDRESS, bind) from None
    listening = _open([str(address)], port, are_optional=False)
    if address.is_unspecified:
        loopback = LOOPBACK if address.version == 4 else "::1"
        others = private_addresses() if address.version == 4 else []
        return listening._replace(addresses=[*others, loopback])
    return listening


def _open(addresses: list[str], port: int, are_optional: bool) -> Listening:
    """An optional address is passed over if its adapter is down."""
    listening = Listening([], [])
    with ExitStack() as opened:
        for address in addresses:
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            try:
                server = socket.create_server((address, port), family=family)
            except OSError as error:
                if are_optional and address != LOOPBACK and error.errno == errno.EADDRNOTAVAIL:
                    continue
                raise _cannot_listen(error, address, port) from error
            listening.sockets.append(opened.enter_context(server))
            listening.addresses.append(address)
            port = listening.port
        opened.pop_all()
    return listening


def _cannot_listen(error: OSError, address: str, port: int) -> NetProblem:
    if error.errno == errno.EADDRINUSE:
        return NetProblem(NetFault.PORT_TAKEN, port=port)
    if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        return _wrong_address(NetFault.NOT_OUR_ADDRESS, address)
    detail = str(error.strerror).partition(" (while")[0]
    return NetProblem(NetFault.CANNOT_LISTEN, port=port, detail=detail)


def _wrong_address(fault: NetFault, address: str) -> NetProblem:
    addresses = ", ".join([*private_addresses(), LOOPBACK])
    return NetProblem(fault, address=quoted(address), addresses=addresses)
