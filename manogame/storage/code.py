"""The code: a whole game on one line, to paste into a chat. docs/review.md has the format."""

import re
import string
import sys
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeVar
from zlib import crc32

from manogame.engine.cards import DECK
from manogame.engine.chance import read_seed
from manogame.engine.game import Game
from manogame.engine.problems import N_, Problem
from manogame.engine.rules import Rules
from manogame.storage.disk import SIZE_LIMIT
from manogame.storage.players import Player, seated
from manogame.storage.record import Record

T = TypeVar("T")

PREFIX = "mano1"
MOVE_LIMIT = SIZE_LIMIT // len('"swap",')  # the most that the file of a record can hold
LENGTH_LIMIT = SIZE_LIMIT // 4  # enough for that many moves

_DIGITS = string.ascii_lowercase + "234567"
_DIGIT_BITS = {digit: f"{value:05b}" for value, digit in enumerate(_DIGITS)}
_CHECK_DIGITS = 6
_WORDS_AFTER = 500  # of a message, through which the end of its code is looked for
_START = re.compile(
    r"""(?: .*?replay                  # the command may have been copied too,
          | .*(?=mano1[a-z2-7]{12})    # or the beginning of a chat message
        )??
        mano([0-9]+)                   # the version""",
    re.VERBOSE,
)

# A code holds indexes in these lists, so they stay as they are when the game's own lists grow.
_SEATS = (2, 3, 4)  # coming first, these keep a digit from running on into the version
_SIZES = (5, 7)
_SWITCHES = ("face_up", "free_swap", "easy_lonely", "corner_push", "open_hands")
_NO_YES = (False, True)
_BOTS = (None, "easy", "normal", "hard")
_NAME_LENGTHS, _SEED_LENGTHS = range(1, 17), range(1, 101)
_ALPHABETS: tuple[Sequence[int], ...] = (
    [ord(plain) for plain in string.ascii_letters + string.digits + "- "],
    range(1 << 9),
    range(1 << 11),
    range(sys.maxunicode + 1),
)
_HOLES, _COLORS = "RYGB.", "RYGB"
_CARDS = sorted({str(card) for card in DECK})
_COUNT_WIDTHS = range(32)


class CodeFault(Enum):
    """Why a code cannot be opened."""

    FOREIGN = N_('That is not a game code. A code begins with "mano1".')
    DAMAGED = N_("The code is cut short or mistyped. Copy all of it again.")
    NEWER = N_("The code is of a newer version, {version}. Upgrade manogame to open it.")
    TOO_LONG = N_("The code is too long: it holds more than a saved game can.")


@lru_cache(maxsize=1)  # every guest is sent the code of the game that has just ended
def encode_code(record: Record) -> str:
    """The code of a record, without its score and guesses. Raises a `Problem` if it is illegal."""
    games = record.positions()
    game, bits = next(games), _Writer()
    bits.pick(len(record.players), _SEATS)
    bits.pick(record.rules.size, _SIZES)
    for switch in _SWITCHES:
        bits.pick(getattr(record.rules, switch), _NO_YES)
    bits.text(game.seed, _SEED_LENGTHS)
    for player in record.players:
        bits.pick(player.bot, _BOTS)
        bits.text(player.name, _NAME_LENGTHS)
    _write_deal(bits, record, game)
    bits.count(len(record.moves))
    for after in games:
        assert after.history.last is not None
        bits.pick(after.history.last.move, game.legal_moves())
        game = after
    return sealed(bits.digits())


def decode_code(text: str) -> Record:
    """The record in a code, whatever a chat has done to it on the way. Raises a `Problem`."""
    bits = _Reader(_unsealed(text))
    seats, size = bits.pick(_SEATS), bits.pick(_SIZES)
    rules = Rules(size, **{switch: bits.pick(_NO_YES) for switch in _SWITCHES})
    seed = read_seed(bits.text(_SEED_LENGTHS))
    players = seated(
        Player(bot=bits.pick(_BOTS), name=bits.text(_NAME_LENGTHS)) for _ in range(seats)
    )
    deal = _read_deal(bits, seats, size)
    game, count = Game.new(seats, seed, rules, **deal), bits.count()
    if count > MOVE_LIMIT:
        raise Problem(CodeFault.TOO_LONG)
    for _ in range(count):
        game = game.play(bits.pick(game.legal_moves()))
    bits.finish()
    return Record(seed, rules, players, game.history.notation(), deal)


def looks_like_code(text: str) -> bool:
    """Whether a text begins as a code of any version does."""
    return bool(_START.match("".join(_words(text))))


def sealed(digits: str) -> str:
    """A code's digits, with the prefix before them and the checksum after."""
    checksum = _Writer()
    sums = range(len(_DIGITS) ** _CHECK_DIGITS)
    checksum.pick(crc32(digits.encode()) % len(sums), sums)
    return PREFIX + digits + checksum.digits()


def _unsealed(text: str) -> str:
    """The digits of the code in a message. It ends with the word that completes its checksum."""
    words = _words(text)
    bare = "".join(words)
    start = _START.match(bare)
    if not start:
        raise Problem(CodeFault.FOREIGN)
    if len(bare) > LENGTH_LIMIT:
        raise Problem(CodeFault.TOO_LONG)
    if start[1] not in ("0", "1"):
        raise Problem(CodeFault.NEWER, version=start[1])
    for end in list(accumulate(map(len, words)))[::-1][:_WORDS_AFTER]:
        digits = bare[start.end(1) : end][:-_CHECK_DIGITS]
        if bare.endswith(sealed(digits), 0, end) and set(digits) <= set(_DIGITS):
            return digits
    raise Problem(CodeFault.DAMAGED)


def _words(text: str) -> list[str]:
    """The runs of letters and digits: a chat adds quotes, breaks, hyphens and invisible marks."""
    return re.findall(r"[^\W_]+", text.lower())


def _write_deal(bits: "_Writer", record: Record, dealt: Game) -> None:
    cards = [*(card for hand in dealt.hands for card in hand), *dealt.deck]
    parts: dict[str, tuple[Sequence[str], Sequence[str]]] = {
        "board": ("".join(dealt.board.rows()), _HOLES),
        "colors": ([color.letter for color in dealt.colors], _COLORS),
        "deck": ([str(card) for card in cards], _CARDS),
    }
    for part, (items, choices) in parts.items():
        is_given = record.deal.get(part) is not None
        bits.pick(is_given, _NO_YES)
        for item in items if is_given else ():
            bits.pick(item, choices)


def _read_deal(bits: "_Reader", seats: int, size: int) -> dict[str, Any]:
    deal = {}
    if bits.pick(_NO_YES):
        deal["board"] = ["".join(bits.picks(size, _HOLES)) for _ in range(size)]
    if bits.pick(_NO_YES):
        deal["colors"] = bits.picks(seats, _COLORS)
    if bits.pick(_NO_YES):
        deal["deck"] = bits.picks(len(DECK), _CARDS)
    return deal


def _width(choices: Sequence[object]) -> int:
    return (len(choices) - 1).bit_length()


class _Writer:
    """Writes each thing as its index among the choices, in as few bits as any index needs."""

    def __init__(self) -> None:
        self._bits: list[str] = []

    def pick(self, item: T, choices: Sequence[T]) -> None:
        if width := _width(choices):
            self._bits.append(f"{choices.index(item):0{width}b}")

    def count(self, number: int) -> None:
        self.pick(number.bit_length(), _COUNT_WIDTHS)
        self.pick(number, range(1 << number.bit_length()))

    def text(self, text: str, lengths: range) -> None:
        points = [ord(character) for character in text]
        alphabet = next(known for known in _ALPHABETS if all(p in known for p in points))
        self.pick(len(text), lengths)
        self.pick(alphabet, _ALPHABETS)
        for point in points:
            self.pick(point, alphabet)

    def digits(self) -> str:
        fives = re.findall(".{1,5}", "".join(self._bits))
        return "".join(_DIGITS[int(five.ljust(5, "0"), 2)] for five in fives)


class _Reader:
    """Reads what a `_Writer` wrote. Raises a `Problem` for anything else."""

    def __init__(self, digits: str) -> None:
        self._bits = "".join(_DIGIT_BITS[digit] for digit in digits)
        self._at = 0

    def pick(self, choices: Sequence[T]) -> T:
        start, self._at = self._at, self._at + _width(choices)
        index = int("0" + self._bits[start : self._at], 2)
        if self._at > len(self._bits) or index >= len(choices):
            raise Problem(CodeFault.DAMAGED)
        return choices[index]

    def picks(self, count: int, choices: Sequence[T]) -> list[T]:
        return [self.pick(choices) for _ in range(count)]

    def count(self) -> int:
        return self.pick(range(1 << self.pick(_COUNT_WIDTHS)))

    def text(self, lengths: range) -> str:
        length, alphabet = self.pick(lengths), self.pick(_ALPHABETS)
        return "".join(map(chr, self.picks(length, alphabet)))

    def finish(self) -> None:
        if not re.fullmatch("0{0,4}", self._bits[self._at :]):
            raise Problem(CodeFault.DAMAGED)
