"""Seeds, shuffles and random numbers. SHA-512 makes a seed deal the same game everywhere."""

from collections.abc import Iterable
from hashlib import sha512
from typing import TypeVar
from unicodedata import normalize

from manogame.engine.problems import Problem, SetupFault
from manogame.engine.typed import LONGEST_SPELLING, is_showable, tidy

SEED_LIMIT = 100

T = TypeVar("T")


def read_seed(seed: object) -> str:
    """A seed with its letter case, spacing and Unicode form normalized. Raises a `Problem`."""
    if isinstance(seed, bool) or not isinstance(seed, str | int):
        raise Problem(SetupFault.SEED_TYPE)
    if isinstance(seed, int) and abs(seed) >= 10**SEED_LIMIT:  # str() refuses a huge number
        raise Problem(SetupFault.SEED_LONG, limit=SEED_LIMIT)
    text = " ".join(tidy(str(seed)).split())
    if len(text) > SEED_LIMIT * LONGEST_SPELLING:  # normalizing many accents takes very long
        raise Problem(SetupFault.SEED_LONG, limit=SEED_LIMIT)
    text = normalize("NFC", normalize("NFD", text).casefold())
    if not text:
        raise Problem(SetupFault.SEED_EMPTY)
    if len(text) > SEED_LIMIT:
        raise Problem(SetupFault.SEED_LONG, limit=SEED_LIMIT)
    if not all(map(is_showable, text)):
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
