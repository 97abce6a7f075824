"""All chance, defined by SHA-512 so that a seed means the same everywhere and for good."""

from collections.abc import Iterable
from hashlib import sha512
from typing import TypeVar
from unicodedata import normalize

from manogame.engine.problems import Problem, SetupFault

SEED_LIMIT = 100
_MOST_PARTS = 4  # no character is composed of more
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))  # they come with pastes

T = TypeVar("T")


def read_seed(seed: object) -> str:
    """The one spelling of a seed, whatever its letter case, spacing or Unicode form."""
    if isinstance(seed, bool) or not isinstance(seed, str | int):
        raise Problem(SetupFault.SEED_TYPE)
    too_long = Problem(SetupFault.SEED_LONG, limit=SEED_LIMIT)
    # Sizes come first: spelling a huge number and normalizing many accents are both slow.
    if isinstance(seed, int) and abs(seed) >= 10**SEED_LIMIT:
        raise too_long
    text = " ".join(str(seed).translate(_UNSEEN).split())
    if len(text) > _MOST_PARTS * SEED_LIMIT:
        raise too_long
    text = normalize("NFC", normalize("NFD", text).casefold())
    if not text:
        raise Problem(SetupFault.SEED_EMPTY)
    if len(text) > SEED_LIMIT:
        raise too_long
    if not text.isprintable():
        raise Problem(SetupFault.SEED_UNPRINTABLE)
    return text


def number(label: str, seed: str) -> int:
    """A random 512-bit number. Each shuffle or roll of a game has its own label."""
    return int.from_bytes(sha512(f"{label}:{seed}".encode()).digest())


def shuffled(items: Iterable[T], label: str, seed: str) -> list[T]:
    """The items in a random order, which the label and the seed decide."""
    order, n = list(items), number(label, seed)
    for i in range(len(order) - 1, 0, -1):
        n, j = divmod(n, i + 1)
        order[i], order[j] = order[j], order[i]
    return order
