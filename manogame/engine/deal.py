"""Dealing the board, the colors and the deck. Each comes from the seed, unless it is given."""

from collections import Counter

from manogame.engine.board import BLANK, COLOR_BY_LETTER, COLOR_LETTERS, COLORS, Board, Color
from manogame.engine.cards import DECK, Card, read_card
from manogame.engine.chance import shuffled
from manogame.engine.problems import Problem, SetupFault

EMPTY_HOLES = 5


def deal_board(size: int, seed: str, given: object = None) -> Board:
    if given is None:
        each = (size * size - EMPTY_HOLES) // len(COLORS)
        pieces = "".join(letter * each for letter in COLOR_LETTERS) + BLANK * EMPTY_HOLES
        return Board.filled(size, shuffled(pieces, "board", seed))
    rows = _upper_strings(given)
    letters = "".join(rows)
    is_square = len(rows) == size and all(len(row) == size for row in rows)
    if not is_square or not set(letters) <= set(COLOR_LETTERS + BLANK):
        raise Problem(SetupFault.BOARD, size=size)
    return Board.filled(size, letters)


def deal_colors(players: int, seed: str, given: object = None) -> tuple[Color, ...]:
    if given is None:
        return tuple(shuffled(COLORS, "colors", seed)[:players])
    letters = _upper_strings(list(given) if isinstance(given, str) else given)
    if not letters or not set(letters) <= COLOR_BY_LETTER.keys():
        raise Problem(SetupFault.COLOR_UNKNOWN)
    if len(set(letters)) < len(letters):
        raise Problem(SetupFault.COLOR_TWICE)
    if len(letters) != players:
        raise Problem(SetupFault.COLOR_COUNT, players=players, count=len(letters))
    return tuple(COLOR_BY_LETTER[letter] for letter in letters)


def deal_deck(seed: str, given: object = None) -> tuple[Card, ...]:
    if given is None:
        return tuple(shuffled(DECK, "deck", seed))
    cards = [read_card(text) for text in _upper_strings(given)]
    if Counter(cards) != Counter(DECK):
        raise Problem(SetupFault.DECK, count=len(DECK))
    return tuple(card for card in cards if card)


def _upper_strings(given: object) -> list[str]:
    """A list of strings in capitals. Anything else gives an empty list, which is then refused."""
    if isinstance(given, list | tuple) and all(isinstance(item, str) for item in given):
        return [item.upper() for item in given]
    return []
