"""The link to a hosted game: `http://ADDRESS:PORT/CODE`."""

import re
from typing import NamedTuple, Self

from manogame.engine.problems import Problem, Verbatim
from manogame.engine.typed import half_width, tidy
from manogame.net.wire import NetFault
from manogame.storage.hosted import own_keys

_LOOKALIKES = str.maketrans("oil", "011")
_CODE = re.compile("[0-9a-z]+")
_LINK = re.compile(
    r"""(?: http:// | (?<![\w@/.:-]) (?=[^/\s]*[.:]) )  # "and/or" is no link
        (?: \[ (?P<ipv6>[0-9a-f:]{2,45}) \] | (?P<name>(?:[\w-]{1,63}\.)*[\w-]{1,63}) )
        (?: :(?P<port>\d{1,5}) )?
        /(?P<code>[0-9a-z]+)""",
    re.ASCII | re.VERBOSE,
)
_MESSAGE_LIMIT = 2000
_EXAMPLE = "http://192.168.1.20:6266/k3x9t2m7qa"


def read_code(segment: str) -> str:
    """The code in a segment of a link's path, without what a chat has stuck to it, or ""."""
    found = _CODE.search(tidy(segment).lower())
    return found[0].translate(_LOOKALIKES) if found else ""


class Link(NamedTuple):
    """The address of a hosted table. Its `code` keeps out whoever was not given the link."""

    address: str
    port: int
    code: str

    @classmethod
    def read(cls, typed: str) -> Self:
        """The link in a typed or pasted message, in any letter case. Raises a `Problem`."""
        links = _LINK.finditer(half_width(tidy(typed[:_MESSAGE_LIMIT])).lower())
        found = max(links, key=lambda link: bool(link["port"]), default=None)
        if not found or not 0 < (port := int(found["port"] or 80)) < 1 << 16:
            raise Problem(NetFault.NOT_A_LINK, example=Verbatim(_EXAMPLE))
        return cls(found["ipv6"] or found["name"], port, read_code(found["code"]))

    @property
    def site(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"{address}:{self.port}"

    def __str__(self) -> str:
        return f"http://{self.site}/{self.code}"


def last_name(link: str) -> str | None:
    """The name under which this user last joined a link. Raises a `Problem`."""
    return next(reversed(own_keys(str(Link.read(link)))), None)


def qr_modules(link: str) -> list[list[bool]]:
    """The squares of a link's QR code, row by row. True is dark. It needs a light border."""
    import segno

    return [list(map(bool, row)) for row in segno.make_qr(link, error="L").matrix]
