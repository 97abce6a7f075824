"""A whole game, secrets included, and how a move turns it into the next one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, assert_never

from manogame.engine.board import Board, Color, Hole, hole_at
from manogame.engine.bounce import DIE, TRIES, Bounce, Fall, throw
from manogame.engine.cards import BOUNCE, DECK, Card, hand_without
from manogame.engine.chance import number, read_seed, shuffled
from manogame.engine.deal import deal_board, deal_colors, deal_deck
from manogame.engine.events import (
    Event,
    Gone,
    History,
    Lifted,
    Played,
    Pushed,
    Reshuffled,
    Returned,
    Stayed,
    Step,
    Swapped,
    Thrown,
    Won,
)
from manogame.engine.moves import (
    Aim,
    Move,
    Play,
    Push,
    Stay,
    Swap,
    as_move,
    check_move,
    legal_moves,
)
from manogame.engine.problems import IllegalMove, MoveFault, Problem, SetupFault
from manogame.engine.rules import PLAYER_COUNTS, Rules
from manogame.engine.view import View

HAND_SIZE = 2


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable position. Start one with `Game.new`; seats are counted from 0."""

    rules: Rules
    seed: str = field(repr=False)
    colors: tuple[Color, ...] = field(repr=False)
    turn: int
    current: int | None
    winner: int | None
    board: Board
    bounce: Bounce | None
    hands: tuple[tuple[Card, ...], ...] = field(repr=False)
    deck: tuple[Card, ...] = field(repr=False)
    discard: tuple[Card, ...] = field(repr=False)
    reshuffles: int = field(repr=False)
    history: History = field(repr=False)

    @classmethod
    def new(
        cls,
        players: int,
        seed: str | int,
        rules: Rules | None = None,
        *,
        board: Sequence[str] | None = None,
        colors: Sequence[str] | None = None,
        deck: Sequence[str] | None = None,
    ) -> Self:
        """Deal a game from a seed.

        `board`, `colors` and `deck`, written as in a snapshot, each replace that part of the
        deal. Raises `ValueError` for a wrong argument.
        """
        if not isinstance(players, int) or players not in PLAYER_COUNTS:
            raise Problem(SetupFault.PLAYERS, count=players)
        if rules is None:
            rules = Rules()
        elif not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules, not {rules!r}")
        seed = read_seed(seed)
        balls = deal_board(rules.size, seed, board)
        owners = deal_colors(players, seed, colors)
        cards = deal_deck(seed, deck)
        if not all(balls.balls[color] for color in owners):
            raise Problem(SetupFault.COLOR_ABSENT)
        dealt = players * HAND_SIZE
        return cls(
            rules=rules,
            seed=seed,
            colors=owners,
            turn=1,
            current=0,
            winner=None,
            board=balls,
            bounce=None,
            hands=tuple(cards[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)),
            deck=cards[dealt:],
            discard=(),
            reshuffles=0,
            history=History(),
        )

    def legal_moves(self) -> list[Move]:
        """The moves of the seat whose turn it is: none once the game is over."""
        if self.current is None:
            return []
        return legal_moves(self.rules, self.board, self.bounce, self.hands[self.current])

    def play(self, move: Move | str) -> "Game":
        """The game after a move, or after its notation. Raises `IllegalMove`."""
        return _MoveMaker(self, as_move(move)).make()

    def view(self, seat: int | None) -> View:
        """The game as a seat sees it, or with None an onlooker. Only this method hides secrets."""
        if seat is not None and seat not in range(len(self.hands)):
            raise ValueError(f"this game has no seat {seat!r}")
        all_shown = self.rules.face_up or self.winner is not None
        shown = [all_shown or other == seat or not hand for other, hand in enumerate(self.hands)]
        return View(
            seat=seat,
            rules=self.rules,
            turn=self.turn,
            current=self.current,
            winner=self.winner,
            board=self.board,
            bounce=self.bounce,
            colors=tuple(color if shown[n] else None for n, color in enumerate(self.colors)),
            hands=tuple(
                hand if shown[n] or self.rules.open_hands else (None,) * len(hand)
                for n, hand in enumerate(self.hands)
            ),
            deck_size=len(self.deck),
            discard=self.discard,
            history=self.history,
        )

    def snapshot(self) -> dict[str, Any]:
        """The position as plain JSON data, secrets included."""
        return revealed(self).snapshot() | {"deck": [str(card) for card in self.deck]}


def revealed(game: Game) -> View:
    """The mover's view with every color and hand face up, for replays."""
    return replace(game.view(game.current), colors=game.colors, hands=game.hands)


def with_roll(game: Game, move: Move, roll: int) -> Game:
    """The game after a move, with a given roll of the die in place of the seed's."""
    return _MoveMaker(game, move, roll).make()


class _MoveMaker:
    """Checks one move, and makes it on a scratch copy of the pieces, in the order of the rules."""

    def __init__(self, game: Game, move: Move, roll: int | None = None) -> None:
        if game.current is None:
            raise IllegalMove(MoveFault.GAME_OVER)
        check_move(game.rules, game.board, game.bounce, game.hands[game.current], move)
        self.game, self.seat, self.move, self.roll = game, game.current, move, roll
        self.board, self.bounce = game.board, game.bounce
        self.hands, self.deck, self.discard = list(game.hands), game.deck, game.discard
        self.reshuffles = game.reshuffles
        self.winner: int | None = None
        self.events: list[Event] = []

    def make(self) -> Game:
        game, seat, move = self.game, self.seat, self.move
        if isinstance(move, Play):
            self.play(move.card, move.hole)
        elif isinstance(move, Aim):
            self.aim(move.hole)
        elif isinstance(move, Push):
            self.set_down()
            self.push(move.hole)
        elif isinstance(move, Stay):
            self.events.append(Stayed(*self.set_down()))
        elif isinstance(move, Swap):
            self.events.append(Swapped(self.hands[seat]))
            self.discard_hand(seat)
        else:
            assert_never(move)

        turn, current = game.turn, None
        if self.bounce is not None:
            current = seat
        elif self.winner is None:
            if self.board.balls[game.colors[seat]]:
                self.draw()
            turn, current = turn + 1, self.next_seat()
        hand = game.hands[seat] if game.rules.open_hands else ()
        step = Step(game.turn, seat, move, game.board, game.bounce, tuple(self.events), hand)
        return Game(
            rules=game.rules,
            seed=game.seed,
            colors=game.colors,
            turn=turn,
            current=current,
            winner=self.winner,
            board=self.board,
            bounce=self.bounce,
            hands=tuple(self.hands),
            deck=self.deck,
            discard=self.discard,
            reshuffles=self.reshuffles,
            history=History(step, game.history),
        )

    def play(self, card: Card, hole: Hole) -> None:
        self.hands[self.seat] = hand_without(self.hands[self.seat], card)
        self.discard += (card,)
        self.events.append(Played(card))
        if card == BOUNCE:
            self.board, color = self.board.take(hole)
            self.bounce = Bounce(hole, color)
            self.events.append(Lifted(hole, color))
        else:
            self.push(hole)

    def push(self, hole: Hole) -> None:
        self.board, color = self.board.take(hole)
        self.events.append(Pushed(hole, color))
        if self.board.balls[color]:
            return
        colors = self.game.colors
        loser = colors.index(color) if color in colors else None
        self.events.append(Gone(color, loser))
        if loser is not None:
            self.discard_hand(loser)
            left = [seat for seat, own in enumerate(colors) if self.board.balls[own]]
            if len(left) == 1:
                self.winner = left[0]
                self.events.append(Won(self.winner))

    def aim(self, hole: Hole) -> None:
        assert self.bounce is not None
        origin, color, tries, _ = self.bounce
        attempt = TRIES - tries + 1
        if self.roll is None:
            self.roll = number(f"try/{self.game.turn}/{attempt}", self.game.seed) % DIE
        fall, spot = throw(self.board, hole, self.roll)
        self.events.append(Thrown(attempt, hole, fall, spot))
        at = hole_at(*spot) if spot and fall is Fall.LANDED else None
        self.bounce = Bounce(origin, color, tries - 1, at)
        if at is None and attempt == TRIES:
            self.events.append(Returned(*self.set_down()))

    def set_down(self) -> tuple[Hole, Color]:
        """End the bounce with the ball where it landed, or else where it came from."""
        assert self.bounce is not None
        origin, color, _, at = self.bounce
        hole = origin if at is None else at
        self.board, self.bounce = self.board.put(hole, color), None
        return hole, color

    def discard_hand(self, seat: int) -> None:
        self.discard += self.hands[seat]
        self.hands[seat] = ()

    def draw(self) -> None:
        hand = self.hands[self.seat]
        while len(hand) < HAND_SIZE:
            if not self.deck:
                self.reshuffles += 1
                pile = sorted(self.discard, key=DECK.index)
                self.deck = tuple(shuffled(pile, f"reshuffle/{self.reshuffles}", self.game.seed))
                self.discard = ()
                self.events.append(Reshuffled())
            hand += (self.deck[0],)
            self.deck = self.deck[1:]
        self.hands[self.seat] = hand

    def next_seat(self) -> int:
        seat = (self.seat + 1) % len(self.hands)
        while not self.hands[seat]:
            seat = (seat + 1) % len(self.hands)
        return seat
