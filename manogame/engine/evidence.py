"""What anyone at the table could count for themselves. It never draws a conclusion."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from manogame.engine.board import COLORS, Color, Hole, Holes
from manogame.engine.bounce import Fall, chance_beside, landings, reach
from manogame.engine.cards import Card
from manogame.engine.events import Gone, Pushed, Step, Thrown
from manogame.engine.moves import Aim, Play
from manogame.engine.view import View


class PastTurn(NamedTuple):
    """A finished turn, with its `last` step. A swap has no `card`, a bounce perhaps no `push`."""

    number: int
    seat: int
    card: Card | None
    push: Pushed | None
    gone: Gone | None
    last: Step


class PushChances(NamedTuple):
    """The chances in percent that a throw lands beside any ball, and beside each color."""

    any_ball: int
    by_color: dict[Color, int]

    @property
    def dots(self) -> int:
        """How good the aim is at a glance, from 0 to 3."""
        return sum(self.any_ball >= least for least in (1, 25, 50))


def turns(view: View) -> list[PastTurn]:
    """Every finished turn, oldest first."""
    found = []
    for number, group in groupby(view.history, attrgetter("turn")):
        steps = list(group)
        first, last = steps[0], steps[-1]
        card = first.move.card if isinstance(first.move, Play) else None
        found.append(PastTurn(number, last.seat, card, last.event(Pushed), last.event(Gone), last))
    return found[:-1] if view.bounce else found


def tally(view: View) -> list[Counter[Color]]:
    """For each seat, how many balls of each color it has pushed."""
    pushes: list[Counter[Color]] = [Counter() for _seat in view.hands]
    for turn in turns(view):
        if turn.push:
            pushes[turn.seat][turn.push.color] += 1
    return pushes


def push_chances(view: View, aim: Hole) -> PushChances:
    """What one throw at `aim` may bring within reach. The view has the ball lifted."""
    board = view.board

    def percent(balls: int) -> int:
        return chance_beside(board, aim, balls, view.rules)

    by_color = {color: percent(board.balls[color]) for color in COLORS}
    return PushChances(percent(board.occupied), by_color)


def last_throw(view: View) -> Thrown | None:
    """The throw of the last move, if it was one."""
    return view.history.last.event(Thrown) if view.history.last else None


def last_push(view: View) -> Pushed | None:
    """The push of the last move, if it made one."""
    return view.history.last.event(Pushed) if view.history.last else None


def first_aim(view: View) -> Hole:
    """Where the thrower's aim starts: where it just missed, or on the best chance of a push."""
    throw = last_throw(view)
    if throw and throw.fall is not Fall.LANDED:
        return throw.aim

    def promise(aim: Aim) -> tuple[int, int]:
        return push_chances(view, aim.hole).any_ball, view.would_land(aim)

    return max((move for move in view.legal_moves() if isinstance(move, Aim)), key=promise).hole


def scatter(view: View, aim: Hole) -> tuple[Holes, Holes]:
    """The holes where a throw at `aim` may land, and the balls that it may then push."""
    holes = within_reach = 0
    for hole in landings(view.board, aim):
        holes |= 1 << hole
        within_reach |= reach(view.board, hole, view.rules)
    return holes, within_reach


def was_forced(step: Step, view: View) -> bool:
    """Whether the mover went out because every move pushed their own last ball.

    It can be told only of the view's latest step: going out has put both of their cards on top of
    the pile, where anyone can see them.
    """
    if step != view.history.last or step.loser != step.seat or step.pushed is None or step.bounce:
        return False
    hands = list(view.hands)
    hands[step.seat] = view.discard[-2:]
    before = replace(view, seat=step.seat, current=step.seat, board=step.board, hands=tuple(hands))
    return before.must_push(step.pushed)
