"""Where a host listens: on loopback and on this machine's private addresses, unless told."""

import errno
import platform
import re
import socket
from contextlib import ExitStack, suppress
from enum import Enum
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path
from typing import NamedTuple

import psutil

from manogame.engine.problems import Verbatim
from manogame.net.problems import NetProblem
from manogame.words.language import N_
from manogame.words.problems import explain

LOOPBACK = "127.0.0.1"
USUAL_PORT = 6266  # MANO on a phone's keys
_PRIVATE = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_WSL_NETWORK = _PRIVATE[-1]
_CONTAINER_MARKS = Path("/.dockerenv"), Path("/run/.containerenv")

# Adapters by their names. A virtual one leads to no phone.
_WIRELESS, _WIRED = re.compile("wl|wi-?fi|wireless"), re.compile("en|eth")
_VIRTUAL = re.compile(
    "^(br-|bridge|cni|lx|ppp|tap|u?tun|veth|wg|zt)"
    "|docker|podman|vbox|virbr|virtual|vmnet|waydroid"
    "|vpn|tunnel|wireguard|nordlynx|warp|proton|mullvad|tailscale|zerotier"
)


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
    NOT_AT_HOME = N_(
        "No home network was found. If your friends can reach this computer's other address, "
        "host again with --bind {address}"
    )
    VIRTUAL = N_(
        "Phones cannot reach {address}: it is a VPN's or a container's. "
        "Connect to a Wi-Fi or a hotspot, and host again."
    )
    IN_WSL = N_(
        "Phones cannot reach {address}: it is inside WSL. "
        "Host from Windows itself, or turn on WSL's mirrored networking."
    )
    IN_CONTAINER = N_(
        "Phones cannot reach {address}: it is inside a container. "
        "Host outside it, or start it with --network host."
    )


class Listening(NamedTuple):
    """Open sockets, all on one port, and the addresses to offer, the likeliest first."""

    sockets: list[socket.socket]
    addresses: list[str]
    trouble: NetProblem | None = None

    @property
    def port(self) -> int:
        return int(self.sockets[0].getsockname()[1])

    @property
    def warning(self) -> str:
        """Why phones will not get through and what to do, in the reader's language, or ""."""
        return explain(self.trouble) if self.trouble else ""


class _Adapter(NamedTuple):
    """A network adapter with one of its addresses."""

    name: str
    address: IPv4Address | IPv6Address
    is_up: bool

    @property
    def is_private(self) -> bool:
        return any(self.address in block for block in _PRIVATE)

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.name))

    def merits(self) -> tuple[bool, ...]:
        """The signs that the phones are on its network, the surest first."""
        return (
            self.is_up,
            not self.is_virtual,
            bool(_WIRELESS.match(self.name)),
            bool(_WIRED.match(self.name)),
            self.address.packed[-1] != 1,  # a machine is number 1 in a network that it made up
            *(self.address in block for block in _PRIVATE),
            self.address.version == 4,
        )


def _adapters() -> list[_Adapter]:
    """Those that another device might reach, the likeliest first."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        _Adapter(name.lower(), ip_address(entry.address), name not in down)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family in (socket.AF_INET, socket.AF_INET6) and name != "lo"
    ]
    usable = [
        each for each in found if not (each.address.is_loopback or each.address.is_link_local)
    ]
    return sorted(usable, key=_Adapter.merits, reverse=True)


def private_addresses() -> list[str]:
    """The home network's first, and those of containers, VPNs and dead adapters last."""
    return list(dict.fromkeys(str(each.address) for each in _adapters() if each.is_private))


def _trouble() -> NetProblem | None:
    """Why no phone will reach the first of the private addresses, if that can be told."""
    adapters = _adapters()
    best = next((each for each in adapters if each.is_private), None)
    if best and best.is_up and not best.is_virtual:
        # From inside, these look like any other computer with a cable.
        in_container = any(mark.exists() for mark in _CONTAINER_MARKS)
        if in_container and all(each.name.startswith("eth") for each in adapters):
            return NetProblem(AddressFault.IN_CONTAINER, address=best.address)
        in_wsl = "microsoft-standard" in platform.release()
        is_mirrored = "loopback0" in psutil.net_if_stats()
        if in_wsl and not is_mirrored and best.address in _WSL_NETWORK:
            return NetProblem(AddressFault.IN_WSL, address=best.address)
        return None
    if other := next((each for each in adapters if each.is_up and not each.is_private), None):
        return NetProblem(AddressFault.NOT_AT_HOME, address=other.address)
    if best and best.is_virtual:
        return NetProblem(AddressFault.VIRTUAL, address=best.address)
    return NetProblem(AddressFault.NO_NETWORK)


def listen(bind: str | None, port: int | None) -> Listening:
    """Open the sockets: with no `port` on the usual one, or else any. Raises a `NetProblem`."""
    if port is None:
        with suppress(NetProblem):
            return listen(bind, USUAL_PORT)
        port = 0
    if bind is None:
        listening = _open([*private_addresses(), LOOPBACK], port, are_optional=True)
        return listening._replace(trouble=_trouble())
    try:
        address = ip_address(LOOPBACK if bind.lower() == "localhost" else bind)
    except ValueError:
        raise _wrong_address(AddressFault.NOT_AN_ADDRESS, bind) from None
    listening = _open([str(address)], port, are_optional=False)
    if not address.is_unspecified:
        return listening
    if address.version == 6:
        return listening._replace(addresses=["::1"])
    return Listening(listening.sockets, [*private_addresses(), LOOPBACK], _trouble())


def listen_again(bind: str | None, port: int) -> Listening:
    """Open the sockets of a link that guests already have. Raises a `NetProblem`."""
    try:
        return listen(bind, port)
    except NetProblem as problem:
        if problem.why is AddressFault.PORT_TAKEN:
            raise NetProblem(AddressFault.OLD_PORT_TAKEN, port=port) from problem
        if problem.why is AddressFault.NOT_OUR_ADDRESS:
            raise NetProblem(AddressFault.OLD_ADDRESS_GONE, **problem.facts) from problem
        raise


def _open(addresses: list[str], port: int, are_optional: bool) -> Listening:
    """Open a socket on each address. An optional one is passed over if it has gone."""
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
        return NetProblem(AddressFault.PORT_TAKEN, port=port)
    if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        return _wrong_address(AddressFault.NOT_OUR_ADDRESS, address)
    detail = str(error.strerror).partition(" (while")[0]
    return NetProblem(AddressFault.CANNOT_LISTEN, port=port, detail=detail)


def _wrong_address(fault: AddressFault, address: str) -> NetProblem:
    addresses = ", ".join([*private_addresses(), LOOPBACK])
    return NetProblem(fault, address=address, addresses=Verbatim(addresses))
