"""What a player may choose, what each hole would do, and which moves need a warning."""

from collections.abc import Callable
from typing import NamedTuple

from manogame.engine.board import Color, Hole
from manogame.engine.cards import Card
from manogame.engine.evidence import first_aim
from manogame.engine.moves import Aim, Move, Play, Push, Stay, Swap
from manogame.engine.problems import IllegalMove
from manogame.engine.view import View
from manogame.showing.gnome import Mood
from manogame.words.language import _
from manogame.words.problems import explain
from manogame.words.rulebook import card_task, color_name, why_unplayable


class Choice(NamedTuple):
    """A card of the hand, the swap, or one way to go on with a bounce.

    `moves` are its legal moves, which are none out of turn. `words` say what it does, or, if it
    `is_dull`, why it can do nothing. They name no key and no tap.
    """

    kind: type[Move]
    card: Card | None
    moves: tuple[Move, ...]
    words: str
    is_dull: bool = False

    @property
    def holes(self) -> list[Hole]:
        """The holes where it is legal, in reading order."""
        return [move.hole for move in self.moves if isinstance(move, Play | Aim | Push)]

    def move_at(self, hole: Hole) -> Move:
        """The move that it makes of a hole, legal or not. A swap and a stay need no hole."""
        if self.card:
            return Play(self.card, hole)
        on_hole: dict[type[Move], Move] = {Aim: Aim(hole), Push: Push(hole)}
        return on_hole.get(self.kind) or self.moves[0]


def choices(view: View) -> list[Choice]:
    """Each card and then any swap. In a bounce: the aim, or after a landing push, aim and stay."""
    legal = view.legal_moves()

    def step(kind: type[Move], words: str, why_not: str = "") -> Choice:
        moves = tuple(move for move in legal if isinstance(move, kind))
        return Choice(kind, None, moves, words if moves else why_not, is_dull=not moves)

    def card(held: Card) -> Choice:
        moves = tuple(move for move in legal if isinstance(move, Play) and move.card == held)
        if view.targets(held):
            return Choice(Play, held, moves, card_task(held, view.rules))
        return Choice(Play, held, moves, why_unplayable(held), is_dull=True)

    if not (legal and view.bounce):
        swap = step(Swap, _("Neither card can be played.") if view.must_swap else "")
        return [*map(card, view.hand), *([swap] if swap.moves else [])]
    if view.bounce.at is None:
        return [step(Aim, _("Land beside a ball, to push it."))]
    return [
        step(Push, "", _("No ball is near enough to push.")),
        step(Aim, _("If you throw again, this landing is lost for good."), _("No tries are left.")),
        step(Stay, ""),
    ]


def opening(view: View) -> tuple[int, Hole | None] | None:
    """What a screen selects to begin with, in a forced swap or a bounce: a choice, and a hole."""
    if view.must_swap:
        return len(view.hand), None
    if view.bounce and view.legal_moves():
        return 0, first_aim(view) if view.bounce.at is None else None
    return None


def refusal(view: View, move: Move) -> str | None:
    """Why a move is not legal, or None if it is."""
    try:
        view.check(move)
    except IllegalMove as problem:
        return explain(problem)
    return None


class Caution(NamedTuple):
    """A warning before a push: of a color's last ball, of the mover's own ball, or both.

    If it `is_guarded`, the usual second tap or click does not push the ball.
    `mood` is the gnome's face, for a child who cannot read the `words`.
    """

    words: str
    is_last: bool
    is_guarded: bool = False
    mood: Mood | None = None


def caution(
    view: View, move: Move, color_shows: bool = False, named: Callable[[Color], str] = color_name
) -> Caution | None:
    """The warning that a legal move needs, if any.

    It is the same whatever the mover's color is, unless that lies face up or `color_shows`.
    """
    color = view.would_push(move)
    if color is None:
        return None
    is_last, face_up = view.balls_left(color) == 1, view.rules.face_up
    if color == view.color and is_last and (face_up or color_shows):
        is_guarded = face_up and not view.must_push(color)
        mood = Mood.HIDING if face_up else None
        return Caution(_("That is your own last ball!"), True, is_guarded, mood)
    if color == view.color and face_up:
        return Caution(_("That ball is yours!"), is_last=False, mood=Mood.WORRIED)
    if not is_last:
        return None
    words = _("That is the last {color} ball! Whoever is {color} is out.")
    if face_up:
        words = _("That is the last {color} ball!")
    return Caution(words.format(color=named(color)), is_last=True)


def rival_colors(view: View) -> frozenset[Color]:
    """The colors that the mover should go for. Only a face-up game marks any."""
    if not view.rules.face_up or view.current is None:
        return frozenset()
    rivals = (color for seat, color in enumerate(view.colors) if seat != view.current)
    return frozenset(color for color in rivals if color and view.balls_left(color))
