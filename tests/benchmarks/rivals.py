"""Six ways in which a sensible person might play, to measure how well hard reads strangers.

Each gives every color a worth. All of them then lift, aim and push as well as normal does.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from manogame import Color, Move, View
from manogame.bots.move_values import best_move
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.deal import EMPTY_HOLES

Worths = dict[Color, int]
SPARED, WANTED = -1000, 1000


class Notes:
    """What a player has noticed. `mine` and `theirs` are the colors pushed, oldest first."""

    def __init__(self, view: View, seed: str) -> None:
        self.own = view.color
        self.full = (view.rules.size**2 - EMPTY_HOLES) // len(Color)
        self.left = {color: view.balls_left(color) for color in Color}
        self.others = [color for color in Color if color != self.own and self.left[color]]
        pushes = [step for step in view.history if step.pushed]
        self.mine = [step.pushed for step in pushes if step.seat == view.seat]
        self.theirs = [step.pushed for step in pushes if step.seat != view.seat]
        self.whims = SeededRandom(seed).shuffled(
            Color
        )  # an order of liking that lasts the whole game

    @property
    def can_spare_one(self) -> bool:
        return 5 * self.left[self.own] >= 4 * self.full

    def hunt(self, doubts: Counter[Color]) -> Worths:
        """The less doubt that a color is a rival's, and the fewer its balls, the better."""
        return {
            color: 1 + WANTED // 3 ** doubts[color] // self.left[color] for color in self.others
        }


def leveler(notes: Notes) -> Worths:
    """Hides by pushing each color once, its own too if it can spare one. Only then does it hunt."""
    worths = notes.hunt(Counter(notes.theirs))
    if len(notes.mine) < len(Color) and notes.can_spare_one:
        worths[notes.own] = SPARED
        for color in set(worths) - set(notes.mine):
            worths[color] = 2 * WANTED + max(worths[color], 0)
    return worths


def bulldog(notes: Notes) -> Worths:
    """Hides nothing. Goes for one color on a whim, and lets go only if a rival pushes it too."""
    liked = [color for color in notes.whims if color in notes.others]
    order = sorted(liked, key=notes.theirs.count)
    return {color: WANTED >> 2 * place for place, color in enumerate(order)}


def avenger(notes: Notes) -> Worths:
    """Peacefully thins the most plentiful color. Once its own is pushed, it hunts for good."""
    if notes.own in notes.theirs:
        return notes.hunt(Counter(notes.theirs))
    return {color: notes.left[color] for color in notes.others}


def framer(notes: Notes) -> Worths:
    """Spares another color as if it were its own, and hunts. It drops the act when in danger."""
    worths = notes.hunt(Counter(notes.theirs))
    mask = next(color for color in notes.whims if color != notes.own)
    if notes.left[notes.own] > 2 and len(notes.others) > 1:
        worths[mask] = 1
    if notes.can_spare_one and notes.own not in notes.mine:
        worths[notes.own] = WANTED // 10
    return worths


def sleeper(notes: Notes) -> Worths:
    """Opens with two pushes on a whim, of any color. Then it hunts, and trusts no first push."""
    if len(notes.mine) >= 2:
        return notes.hunt(Counter(notes.theirs[1:]))
    fresh = [color for color in notes.whims if color not in notes.mine]
    worths = dict.fromkeys(notes.others, 1)
    return worths | {color: WANTED >> place for place, color in enumerate(fresh)}


def copycat(notes: Notes) -> Worths:
    """Hides by opening with the rival's last color. Then it hunts, but remembers three pushes."""
    worths = notes.hunt(Counter(notes.theirs[-3:]))
    if notes.theirs and len(notes.mine) < 2 and notes.can_spare_one:
        worths[notes.theirs[-1]] = 2 * WANTED
    return worths


HABITS = {habit.__name__: habit for habit in (leveler, bulldog, avenger, framer, sleeper, copycat)}


@dataclass(frozen=True)
class Rival:
    habit: Callable[[Notes], Worths]
    seed: str

    def choose(self, view: View) -> Move:
        worths = self.habit(Notes(view, self.seed))
        worth = [worths.get(color, SPARED) for color in Color]
        return best_move(view, worth, SeededRandom.at(view, self.seed))
