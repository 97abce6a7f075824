"""Moves and their notation."""

import re
from dataclasses import dataclass

from manogame.engine.board import HOLE_BY_NAME, Hole, hole_name
from manogame.engine.cards import Card, read_card
from manogame.engine.problems import IllegalMove, MoveFault, NotAMove
from manogame.engine.typed import half_width


@dataclass(frozen=True, slots=True)
class Play:
    """Play a card on a ball: push it or, with a bounce card, lift it."""

    card: Card
    hole: Hole

    def __str__(self) -> str:
        return f"{self.card} {hole_name(self.hole)}"


@dataclass(frozen=True, slots=True)
class Aim:
    """Throw the lifted ball at an empty hole."""

    hole: Hole

    def __str__(self) -> str:
        return f"aim {hole_name(self.hole)}"


@dataclass(frozen=True, slots=True)
class Push:
    """Push a neighbor of the ball that landed."""

    hole: Hole

    def __str__(self) -> str:
        return f"push {hole_name(self.hole)}"


@dataclass(frozen=True, slots=True)
class Stay:
    """Leave the ball where it landed, and push nothing."""

    def __str__(self) -> str:
        return "stay"


@dataclass(frozen=True, slots=True)
class Swap:
    """Discard both cards and draw two."""

    def __str__(self) -> str:
        return "swap"


Move = Play | Aim | Push | Stay | Swap

_ON_A_HOLE = re.compile(r"([a-z: ]+?) ?([a-z]) ?([0-9]{1,2})")


def as_move(move: object) -> Move:
    """The `Move` for a move or for its notation. Raises what `read_move` raises."""
    if isinstance(move, Move):
        return move
    if isinstance(move, str):
        return read_move(move)
    raise NotAMove(MoveFault.UNREADABLE, text=move)


def read_move(text: str) -> Move:
    """The move that `text` names, whatever its letter case, width, spacing or order of colors.

    Raises `NotAMove`, or `IllegalMove` for a hole that no board has.
    """
    words = " ".join(half_width(text).lower().split())
    if words == "swap":
        return Swap()
    if words == "stay":
        return Stay()
    if found := _ON_A_HOLE.fullmatch(words):
        verb, name = found[1], found[2] + found[3]
        card = read_card(verb)
        if card or verb in ("aim", "push"):
            hole = HOLE_BY_NAME.get(name)
            if hole is None:
                raise IllegalMove(MoveFault.OFF_BOARD, hole=name)
            if card:
                return Play(card, hole)
            return Aim(hole) if verb == "aim" else Push(hole)
    raise NotAMove(MoveFault.UNREADABLE, text=text)
