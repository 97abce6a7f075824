"""What anyone at the table can count or work out: past turns, pushes, and a throw's chance."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from manogame.engine.board import Color, Hole, Holes
from manogame.engine.bounce import Fall, chance_beside, landings, reach
from manogame.engine.cards import Card
from manogame.engine.events import Gone, Pushed, Step, Thrown
from manogame.engine.guesses import Guess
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
    guess: Guess | None = None


def turns(view: View, guesses: Mapping[int, Guess] | None = None) -> list[PastTurn]:
    """Every finished turn, oldest first. `guesses` are by the index of their step."""
    found, card = {}, None
    for index, step in enumerate(view.history):
        if step.bounce is None:
            card = step.move.card if isinstance(step.move, Play) else None
        push, gone, guess = step.event(Pushed), step.event(Gone), (guesses or {}).get(index)
        found[step.turn] = PastTurn(step.turn, step.seat, card, push, gone, step, guess)
    return list(found.values())[: -1 if view.bounce else None]


def tally(view: View) -> list[Counter[Color]]:
    """For each seat, how many balls of each color it has pushed."""
    return [+Counter(view.pushes(seat)) for seat in range(len(view.hands))]


def push_chance(view: View, aim: Hole) -> int:
    """The chance in percent that a throw at `aim` lands beside a ball."""
    return chance_beside(view.board, aim, view.board.occupied, view.rules)


def within_reach(view: View, aim: Hole) -> Holes:
    """The balls that a throw at `aim` could land beside."""
    balls = 0
    for hole in landings(view.board, aim):
        balls |= reach(view.board, hole, view.rules)
    return balls


def last_throw(view: View) -> Thrown | None:
    """The throw of the last move, if it was one."""
    return view.history.last.event(Thrown) if view.history.last else None


def last_push(view: View) -> Pushed | None:
    """The push of the last move, if it made one."""
    return view.history.last.event(Pushed) if view.history.last else None


def first_aim(view: View) -> Hole:
    """The hole where the cursor begins: the likeliest, or after a miss the one just aimed at."""
    throw = last_throw(view)
    if throw and throw.fall is not Fall.LANDED:
        return throw.aim

    def chances(aim: Aim) -> tuple[int, int]:
        return push_chance(view, aim.hole), view.would_land(aim)

    return max((move for move in view.legal_moves() if isinstance(move, Aim)), key=chances).hole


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
