"""Two opponents that exist only to be measured against. Both aim a bounce as well as normal."""

from dataclasses import dataclass

from manogame import Color, Move, View
from manogame.bots import Bot
from manogame.bots.levels import seat_bot, seat_seed
from manogame.bots.move_values import best_move
from manogame.bots.seeded_random import SeededRandom
from manogame.engine.bounce import reach
from manogame.engine.cards import targets
from manogame.engine.events import Step
from tests.benchmarks.rivals import HABITS, Rival


@dataclass(frozen=True)
class Bluffer:
    """Pushes the color closest to gone, but on half its turns its own, until it has done so once
    (twice on 7×7). After that, the color it has pushed least is seldom its own."""

    seed: str

    def choose(self, view: View) -> Move:
        luck = SeededRandom.at(view, self.seed)
        worth = [1000 // max(view.balls_left(color), 1) for color in Color]
        bluffs = sum(s.seat == view.seat and s.pushed == view.color for s in view.history)
        can_afford = view.balls_left(view.color) >= view.rules.size - 1
        bluffing = bluffs < view.rules.size // 2 - 1 and can_afford and luck.below(2)
        worth[view.color] = 2000 if bluffing else -1000
        return best_move(view, worth, luck)


@dataclass(frozen=True)
class Deducer:
    """Doubts that a player has a color each time they push it: tenfold if the card gave them a
    choice, twofold if not. It pushes the color that is most suspect for the balls it has left."""

    seed: str

    def choose(self, view: View) -> Move:
        worth = [0] * len(Color)
        for seat in range(len(view.colors)):
            if seat != view.seat and not view.is_out(seat):
                odds = self.odds(view, seat)
                for color in odds:
                    worth[color] += 10**6 * odds[color] // sum(odds.values())
        worth = [1 + worth[color] // max(view.balls_left(color), 1) for color in Color]
        worth[view.color] = -1
        return best_move(view, worth, SeededRandom.at(view, self.seed))

    def odds(self, view: View, seat: int) -> dict[Color, int]:
        if shown := view.colors[seat]:
            return {shown: 1}
        odds = {color: 10**12 for color in Color if view.balls_left(color) and color != view.color}
        for step in view.history:
            if step.seat == seat and (color := step.pushed) in odds:
                odds[color] //= 10 if _had_a_choice(step, view) else 2
        return odds


def _had_a_choice(step: Step, view: View) -> bool:
    if step.bounce:
        holes = reach(step.board, step.bounce.at, view.rules)
    else:
        holes = targets(step.move.card, step.board, view.rules)
    return len(step.board.colors_in(holes)) > 1


def seat_opponent(entry: str, game_seed: str, seat: int) -> Bot:
    """Like `seat_bot`, with `bluffer`, `deducer` and the six rivals as more levels."""
    if habit := HABITS.get(entry):
        return Rival(habit, str(seat_seed(game_seed, seat)))
    if style := {"bluffer": Bluffer, "deducer": Deducer}.get(entry):
        return style(str(seat_seed(game_seed, seat)))
    return seat_bot(entry, game_seed, seat)
