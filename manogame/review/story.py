"""The story of a finished game, read from its moves and colors. It takes no playouts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from manogame.bots.beliefs import infer
from manogame.engine.board import COLORS, Color
from manogame.engine.bounce import chance_beside
from manogame.engine.events import Returned, Step, Thrown
from manogame.engine.evidence import tally
from manogame.engine.guesses import is_right
from manogame.evening.people import FinishedGame
from manogame.review.replay import Replay
from manogame.storage.players import Player

_FAR_BEHIND = 3  # balls
_CLOSE = 2  # balls left to the winner
_A_CHASE = 2  # pushes of one color
_A_WHILE = 3  # turns


class Plot(Enum):
    """What a story can tell of a player. Each comment is the fact that it stands for."""

    CHASED = auto()  # pushed `count` balls of `color`, which is `other`'s, and no rival's more
    MISLED = auto()  # pushed `count` balls of `color`, which was secretly nobody's
    BLUFFED = auto()  # chose to push their own ball in `turn`, and then seemed to have `color`
    PUT_OUT = auto()  # pushed the last ball of `other` in `turn`
    LEFT = auto()  # chose to push their own last ball in `turn`
    NO_WAY_OUT = auto()  # had to push their own last ball in `turn`
    CAME_BACK = auto()  # won, after having `count` balls fewer than a rival
    SPARED = auto()  # won, after a rival's third throw missed, aimed near their last ball
    HID = auto()  # won, after a bluff that made them seem to have `color`
    SWEPT = auto()  # won, and put out every one of several rivals
    ONE_BALL = auto()  # won with one ball left
    UNTOUCHED = auto()  # won with all their balls
    THREW = auto()  # won by the push at the end of their own bounce
    HELD_ON = auto()  # won with `count` balls left
    CAME_CLOSE = auto()  # went out last, and the winner, `other`, had only `count` balls left
    TRICKED = auto()  # lost, after being misled by `color`
    LED = auto()  # lost, but had the most balls after `count` of the turns


_RETOLD = {Plot.HID: Plot.BLUFFED, Plot.TRICKED: Plot.MISLED}  # the same fact, as a closing line


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing that is true of the player in `seat`, with whatever its plot names."""

    plot: Plot
    seat: int
    count: int = 0
    color: Color | None = None
    other: int | None = None
    turn: int = 0


class Story:
    """The facts worth telling of a replay that `is_open`."""

    def __init__(self, replay: Replay) -> None:
        self._replay, self._steps = replay, replay.steps
        end = replay.view(len(replay.steps), None)
        self._colors, self._winner, self._pushes = replay.colors, end.winner, tally(end)

    def facts(self) -> list[Fact]:
        """Who went after whom, and then the bluffs and the last balls, in the order of play."""
        seats = range(len(self._colors))
        chases = [fact for seat in seats for fact in (*self._misled(seat), *self._chased(seat))]
        events = [*(fact for seat in seats for fact in self._bluffed(seat)), *self._last_balls()]
        return chases + sorted(events, key=lambda fact: fact.turn)

    def highlight(self) -> Fact:
        """The fact that closes a finished game, and that earlier games have used the least."""
        return _freshest(self._highlights(), self._replay.players, highlights(self._replay.earlier))

    def other_facts(self) -> list[Fact]:
        """The facts of a finished game that its highlight has not told, in any words."""
        told = self.highlight()
        told = replace(told, plot=_RETOLD.get(told.plot, told.plot))
        return [fact for fact in self.facts() if fact != told]

    def _highlights(self) -> Iterator[Fact]:
        """The most striking first. None of them is a reproach, and there is always one."""
        assert self._winner is not None
        winner, last = self._winner, self._steps[-1]
        losers = [step.loser for step in reversed(self._steps) if step.loser is not None]
        views = [self._replay.view(at, None) for at in self._replay.stops]
        balls = [[view.balls_left(color) for color in self._colors] for view in views]
        left = balls[-1][winner]
        last_balls = list(self._last_balls())
        if last_balls[-1].plot is Plot.NO_WAY_OUT:
            yield last_balls[-1]
        if (behind := max(max(counts) - counts[winner] for counts in balls)) >= _FAR_BEHIND:
            yield Fact(Plot.CAME_BACK, winner, behind)
        if any(self._spares(winner, step) for step in self._steps):
            yield Fact(Plot.SPARED, winner)
        yield from (replace(fact, plot=Plot.HID) for fact in self._bluffed(winner))
        if len(losers) > 1 and all(fact.seat == winner for fact in last_balls):
            yield Fact(Plot.SWEPT, winner)
        if last.bounce and last.seat == winner:
            yield Fact(Plot.THREW, winner)
        if left == 1:
            yield Fact(Plot.ONE_BALL, winner)
        elif left == balls[0][winner]:
            yield Fact(Plot.UNTOUCHED, winner)
        tricked = [replace(it, plot=Plot.TRICKED) for seat in losers for it in self._misled(seat)]
        yield from (fact for fact in tricked if fact.count > _A_WHILE)
        if left <= _CLOSE:
            yield Fact(Plot.CAME_CLOSE, losers[0], left, other=winner)
        for seat in losers:
            led = sum(sorted(counts)[-2] < counts[seat] for counts in balls[1:])
            if led >= _A_WHILE:
                yield Fact(Plot.LED, seat, led)
        yield from tricked
        yield Fact(Plot.HELD_ON, winner, left)
        yield from (fact for seat in losers for fact in self._chased(seat))

    def _chased(self, seat: int) -> Iterator[Fact]:
        rivals = [color for color in self._colors if color != self._colors[seat]]
        color = max(rivals, key=self._pushes[seat].__getitem__)
        if (count := self._pushes[seat][color]) >= _A_CHASE:
            yield Fact(Plot.CHASED, seat, count, color, self._colors.index(color))

    def _misled(self, seat: int) -> Iterator[Fact]:
        for color, count in self._pushes[seat].most_common():
            if count >= _A_WHILE and color not in self._colors and not self._replay.rules.face_up:
                yield Fact(Plot.MISLED, seat, count, color)
                return

    def _last_balls(self) -> Iterator[Fact]:
        for at, step in enumerate(self._steps):
            if step.loser == step.seat:
                plot = Plot.LEFT if self._had_a_choice(at) else Plot.NO_WAY_OUT
                yield Fact(plot, step.seat, turn=step.turn)
            elif step.loser is not None:
                yield Fact(Plot.PUT_OUT, step.seat, other=step.loser, turn=step.turn)

    def _bluffed(self, seat: int) -> Iterator[Fact]:
        """A seat's first bluff that worked: it misled, and for a round nobody pushed that color."""
        own = self._colors[seat]
        for at, step in enumerate(self._steps):
            if (step.seat, step.pushed) != (seat, own) or step.loser is not None:
                continue
            round_after = takewhile(lambda later: later.seat != seat, self._steps[at + 1 :])
            if not self._had_a_choice(at) or any(later.pushed == own for later in round_after):
                continue
            before, after = self._suspicion(seat, at), self._suspicion(seat, at + 1)
            decoy = max(COLORS, key=after.__getitem__)
            if after[own] < min(before[own], after[decoy]):
                yield Fact(Plot.BLUFFED, seat, color=decoy, turn=step.turn)
                return

    def _suspicion(self, seat: int, at: int) -> Counter[Color]:
        """The odds that the others give each color of being this seat's, if they think as hard."""
        odds: Counter[Color] = Counter()
        for other in range(len(self._colors)):
            if other != seat and (view := self._replay.view(at, other)).hand:
                beliefs = infer(view)
                odds.update({color: beliefs.suspicion(seat, color) for color in COLORS})
        return odds

    def _had_a_choice(self, at: int) -> bool:
        """Whether the mover could have spared their own color."""
        seat = self._steps[at].seat
        return not self._replay.view(at, seat).must_push(self._colors[seat])

    def _spares(self, seat: int, step: Step) -> bool:
        throw, own = step.event(Thrown), self._colors[seat]
        if not (throw and step.bounce and step.event(Returned)) or step.seat == seat:
            return False
        ball = step.board.balls[own]
        is_last = ball.bit_count() == 1 and step.bounce.color != own
        return is_last and chance_beside(step.board, throw.aim, ball, self._replay.rules) > 0


class Highlight(NamedTuple):
    """The fact that closes a game, with the names of that game's seats."""

    fact: Fact
    names: tuple[str, ...]


@lru_cache(maxsize=4)
def highlights(games: tuple[FinishedGame, ...]) -> list[Highlight]:
    """The fact that closes each game of an evening. None repeats while another is true."""
    chosen: list[Highlight] = []
    for game in games:
        replay = Replay(game.record)
        fact = _freshest(Story(replay)._highlights(), replay.players, chosen)
        chosen.append(Highlight(fact, replay.names))
    return chosen


def _freshest(facts: Iterable[Fact], players: Sequence[Player], told: Sequence[Highlight]) -> Fact:
    """The first of the facts whose plot was told the least. A person comes before a gnome."""

    def staleness(fact: Fact) -> tuple[int, int, bool]:
        player = players[fact.seat]
        told_of = [it.names[it.fact.seat] for it in told if it.fact.plot is fact.plot]
        return told_of.count(player.name), len(told_of), bool(player.bot)

    return min(facts, key=staleness)


class Award(NamedTuple):
    """The person who did something the most often in an evening, and how often."""

    name: str
    times: int


@lru_cache(maxsize=1)
def awards(games: tuple[FinishedGame, ...]) -> tuple[Award | None, Award | None]:
    """The best detective, who guessed right the most, and the best bluffer, who misled the most."""
    right: Counter[str] = Counter()
    misled: Counter[str] = Counter()
    for replay in (Replay(game.record) for game in games):
        for at, guess in replay.guesses.items():
            step = replay.steps[at]
            if is_right(guess, step):
                right[replay.names[step.seat]] += 1
            elif step.loser is not None:
                misled[replay.names[step.loser]] += 1
    people = {player.name for game in games for player in game.record.players if not player.bot}
    return _award(right, people), _award(misled, people)


def _award(counts: Counter[str], people: set[str]) -> Award | None:
    """The award for the highest count. There is none if it is tied, or a gnome's."""
    leaders = [name for name, count in counts.items() if count == max(counts.values())]
    is_won = len(leaders) == 1 and leaders[0] in people
    return Award(leaders[0], counts[leaders[0]]) if is_won else None
