"""The view: what one seat, or an onlooker, may know of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from manogame.engine.board import COLORS, Board, Color, Hole, Holes, hole_name
from manogame.engine.bounce import DIE, Bounce, landings
from manogame.engine.cards import BOUNCE, Card, hand_without, targets
from manogame.engine.events import History, Lifted, Played, Step
from manogame.engine.moves import Aim, Move, Play, Push, Swap, as_move, check_move, legal_moves
from manogame.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """A game as `seat` sees it, with None for each hidden color and card.

    It holds no seed, no deck order and no way back to the game.
    """

    seat: int | None
    rules: Rules
    turn: int
    current: int | None
    winner: int | None
    board: Board
    bounce: Bounce | None
    colors: tuple[Color | None, ...]
    hands: tuple[tuple[Card | None, ...], ...]
    deck_size: int
    discard: tuple[Card, ...]
    history: History

    @property
    def color(self) -> Color | None:
        """This seat's color. An onlooker has none."""
        return None if self.seat is None else self.colors[self.seat]

    @property
    def hand(self) -> tuple[Card, ...]:
        """This seat's cards. An onlooker has none."""
        return () if self.seat is None else tuple(card for card in self.hands[self.seat] if card)

    @property
    def last_card(self) -> Card | None:
        """The card played last. Swapped and discarded cards were not played."""
        events = (event for step in reversed(self.history) for event in step.events)
        return next((event.card for event in events if isinstance(event, Played)), None)

    @property
    def visible_board(self) -> Board:
        """The board as the players see it, with a bounced ball where it has landed."""
        if self.bounce is None or self.bounce.at is None:
            return self.board
        return self.board.put(self.bounce.at, self.bounce.color)

    def is_out(self, seat: int) -> bool:
        return not self.hands[seat]

    def has_moved(self, seat: int | None) -> bool:
        return any(step.seat == seat for step in reversed(self.history))

    def balls_left(self, color: Color) -> int:
        """How many balls of a color are in play, counting one that is being bounced."""
        lifted = self.bounce is not None and self.bounce.color == color
        return self.board.balls[color].bit_count() + lifted

    def pushes(self, seat: int) -> Mapping[Color, int]:
        """How many balls of each color a seat has pushed."""
        pushed = [step.pushed for step in reversed(self.history) if step.seat == seat]
        return {color: pushed.count(color) for color in COLORS}

    def targets(self, card: Card) -> Holes:
        return targets(card, self.board, self.rules)

    def legal_moves(self) -> list[Move]:
        """This seat's legal moves: none when it is not its turn."""
        if self.seat is None or self.seat != self.current:
            return []
        return legal_moves(self.rules, self.board, self.bounce, self.hand)

    def check(self, move: Move | str) -> None:
        """Raise `IllegalMove` unless this seat, on its turn, could play `move`."""
        check_move(self.rules, self.board, self.bounce, self.hand, as_move(move))

    def would_push(self, move: Move | str) -> Color | None:
        """The color of the ball that a move pushes, or None if it pushes none."""
        move = as_move(move)
        if isinstance(move, Push) or (isinstance(move, Play) and move.card != BOUNCE):
            return self.board.at(move.hole)
        return None

    def must_push(self, color: Color) -> bool:
        """Whether every legal move pushes a ball of this color."""
        return {self.would_push(move) for move in self.legal_moves()} == {color}

    def would_land(self, move: Move | str) -> int:
        """The chance in percent that a move lands the bounced ball: 0 unless it is an aim."""
        move = as_move(move)
        if not isinstance(move, Aim):
            return 0
        return len(landings(self.board, move.hole)) * 100 // DIE

    @property
    def must_swap(self) -> bool:
        """Whether the swap is this seat's only move."""
        return self.legal_moves() == [Swap()]

    def hand_without(self, played: Card) -> tuple[Card, ...]:
        """What is left of this seat's hand after it plays a card, and before it draws."""
        return hand_without(self.hand, played)

    def after_lift(self, hole: Hole) -> "View":
        """The view after this seat lifts that ball. A lift involves no chance and no secret."""
        assert self.seat is not None
        board, color = self.board.take(hole)
        events = Played(BOUNCE), Lifted(hole, color)
        hand = self.hand if self.rules.open_hands else ()
        step = Step(self.turn, self.seat, Play(BOUNCE, hole), self.board, None, events, hand)
        hands = list(self.hands)
        hands[self.seat] = self.hand_without(BOUNCE)
        return replace(
            self,
            board=board,
            bounce=Bounce(hole, color),
            hands=tuple(hands),
            discard=(*self.discard, BOUNCE),
            history=History(step, self.history),
        )

    def snapshot(self) -> dict[str, Any]:
        """The position as plain JSON data, with None for whatever is hidden."""
        bounce = self.bounce and {
            "from": hole_name(self.bounce.origin),
            "color": self.bounce.color.letter,
            "tries": self.bounce.tries,
            "at": None if self.bounce.at is None else hole_name(self.bounce.at),
        }
        return {
            "turn": self.turn,
            "seat": self.current,
            "winner": self.winner,
            "board": self.board.rows(),
            "colors": [color and color.letter for color in self.colors],
            "hands": [[card and str(card) for card in hand] for hand in self.hands],
            "deck": [None] * self.deck_size,
            "discard": [str(card) for card in self.discard],
            "bounce": bounce,
            "legal": [str(move) for move in self.legal_moves()],
        }
