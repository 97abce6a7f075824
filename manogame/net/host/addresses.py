"""Where a host listens: by default on loopback and on this computer's private addresses."""

import errno
import socket
from contextlib import ExitStack, suppress
from enum import Enum
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import psutil

from manogame.engine.problems import N_, Problem, Verbatim
from manogame.net.wire import NetProblem

LOOPBACK = "127.0.0.1"
USUAL_PORT = 6266  # MANO on a phone's keys
# Homes use the first of these blocks most, and containers the last.
_PRIVATE = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class AddressFault(Enum):
    """Why a host cannot listen, or why no phone will reach it. Each value is a sentence."""

    PORT_TAKEN = N_(
        "Port {port} is taken, perhaps by another game. Close that, or choose another with --port."
    )
    OLD_PORT_TAKEN = N_(
        "The link of this game needs port {port}, which is taken. "
        "Is the game still open elsewhere? Close that, and resume again."
    )
    OLD_ADDRESS_GONE = N_(
        "The link of this game needs the address {address}, which this computer no longer has. "
        "Connect to the same network as before, and resume again."
    )
    NOT_AN_ADDRESS = N_('"{address}" is not an IP address. This computer has: {addresses}.')
    NOT_OUR_ADDRESS = N_("This computer does not have the address {address}. It has: {addresses}.")
    CANNOT_LISTEN = N_("Cannot listen on port {port}: {detail}. Choose another with --port.")
    NO_NETWORK = N_(
        "No home network was found, so the link works on this computer only. "
        "Connect to a Wi-Fi or a hotspot, and host again."
    )


class Listening(NamedTuple):
    """Open sockets, all on one port, and the addresses to offer, the likeliest first."""

    sockets: list[socket.socket]
    addresses: list[str]
    warning: NetProblem | None = None

    @property
    def port(self) -> int:
        return int(self.sockets[0].getsockname()[1])


def _private_addresses() -> list[str]:
    """This computer's private addresses, on adapters that are up and are not tunnels."""
    unfit = {
        name
        for name, state in psutil.net_if_stats().items()
        if not state.isup or {"pointopoint", "loopback"} & set(state.flags.split(","))
    }
    found = dict.fromkeys(
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and not entry.ptp and name not in unfit
    )
    return [str(address) for block in _PRIVATE for address in found if address in block]


def _routed_address() -> str | None:
    """The address that this computer reaches other networks from. No packet is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address that is reserved for examples
        return str(probe.getsockname()[0])
    return None


def listen(bind: str | None, port: int | None) -> Listening:
    """Open the sockets: with no `port` on the usual one, or else any. Raises a `Problem`."""
    if port is None:
        with suppress(NetProblem):
            return listen(bind, USUAL_PORT)
        port = 0
    if bind is None:
        private = _private_addresses()
        if len(private) > 1 and (routed := _routed_address()):
            private.sort(key=lambda address: address != routed)
        return _with_warning(_open([*private, LOOPBACK], port))
    try:
        address = ip_address(LOOPBACK if bind.lower() == "localhost" else bind)
    except ValueError:
        raise _wrong_address(AddressFault.NOT_AN_ADDRESS, bind) from None
    listening = _open([str(address)], port)
    if not address.is_unspecified:
        return listening
    if address.version == 6:
        return listening._replace(addresses=["::1"])
    return _with_warning(listening._replace(addresses=[*_private_addresses(), LOOPBACK]))


def _with_warning(listening: Listening) -> Listening:
    is_alone = listening.addresses == [LOOPBACK]
    return listening._replace(warning=NetProblem(AddressFault.NO_NETWORK) if is_alone else None)


def listen_again(bind: str | None, port: int) -> Listening:
    """Open the sockets of a link that guests already have. Raises a `Problem`."""
    try:
        return listen(bind, port)
    except Problem as problem:
        if problem.why is AddressFault.PORT_TAKEN:
            raise NetProblem(AddressFault.OLD_PORT_TAKEN, port=port) from problem
        if problem.why is AddressFault.NOT_OUR_ADDRESS:
            raise NetProblem(AddressFault.OLD_ADDRESS_GONE, **problem.facts) from problem
        raise


def _open(addresses: list[str], port: int) -> Listening:
    """Open a socket on each address. Any but the last is passed over if it has gone."""
    listening = Listening([], [])
    with ExitStack() as opened:
        for address in addresses:
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            try:
                server = socket.create_server((address, port), family=family)
            except OSError as error:
                if address != addresses[-1] and error.errno == errno.EADDRNOTAVAIL:
                    continue
                raise _cannot_listen(error, address, port) from error
            listening.sockets.append(opened.enter_context(server))
            listening.addresses.append(address)
            port = listening.port
        opened.pop_all()
    return listening


def _cannot_listen(error: OSError, address: str, port: int) -> Problem:
    if error.errno == errno.EADDRINUSE:
        return NetProblem(AddressFault.PORT_TAKEN, port=port)
    if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        return _wrong_address(AddressFault.NOT_OUR_ADDRESS, address)
    detail = str(error.strerror).partition(" (while")[0]
    return NetProblem(AddressFault.CANNOT_LISTEN, port=port, detail=detail)


def _wrong_address(fault: AddressFault, address: str) -> Problem:
    addresses = ", ".join([*_private_addresses(), LOOPBACK])
    return Problem(fault, address=address, addresses=Verbatim(addresses))
