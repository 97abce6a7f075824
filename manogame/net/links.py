"""The link to a hosted game: `http://ADDRESS:PORT/CODE`."""

import re
import secrets
from typing import NamedTuple, Self

from manogame.net.problems import NetFault, NetProblem

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # five bits each
_LOOKALIKES = str.maketrans("oil", "011")
_CODE_LENGTH = 10
_LINK = re.compile(
    r"(?:http://)?(?:\[([0-9a-f:]{2,45})\]|((?:[\w-]{1,63}\.)*[\w-]{1,63}))"
    r"(?::(\d{1,5}))?/([0-9a-z]+)/?",
    re.ASCII,
)
_LINK_LIMIT = 200
_EXAMPLE = "http://192.168.1.20:6266/k3x9t2m7qa"


def random_text(length: int = _CODE_LENGTH) -> str:
    """Five random bits to a character, and no two characters that look alike."""
    return "".join(secrets.choice(_DIGITS) for _ in range(length))


def read_code(typed: str) -> str:
    return typed.lower().translate(_LOOKALIKES)


class Link(NamedTuple):
    address: str
    port: int
    code: str

    @classmethod
    def read(cls, typed: str) -> Self:
        """A typed or pasted link, in any letter case. Raises a `NetProblem`."""
        found = _LINK.fullmatch(typed[:_LINK_LIMIT].strip().strip("\"'<>.").lower())
        if not found or not 0 < (port := int(found[3] or 80)) < 1 << 16:
            raise NetProblem(NetFault.NOT_A_LINK, example=_EXAMPLE)
        return cls(found[1] or found[2], port, read_code(found[4]))

    @property
    def site(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"{address}:{self.port}"

    def __str__(self) -> str:
        return f"http://{self.site}/{self.code}"


def qr_modules(link: str) -> list[list[bool]]:
    """The squares of a link's QR code, row by row. True is dark. It needs a light border."""
    import segno

    return [list(map(bool, row)) for row in segno.make_qr(link, error="L").matrix]
