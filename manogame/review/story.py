"""The facts worth telling of a game, its closing line, and the awards of an evening."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from manogame.bots.beliefs import infer
from manogame.engine.board import COLORS, Color
from manogame.engine.bounce import chance_beside
from manogame.engine.cards import Kind
from manogame.engine.events import Returned, Step, Thrown
from manogame.engine.guesses import NOBODY
from manogame.engine.moves import Play
from manogame.engine.problems import N_
from manogame.evening.people import FinishedGame
from manogame.review.replay import Replay

_FAR_BEHIND = 3  # balls
_CLOSE = 2  # balls left to the winner
_A_CHASE = 2  # pushes of one color
_A_WHILE = 3  # turns
_QUICK = 6  # rounds


class FactKind(Enum):
    """What a story can tell of a player. Each value is its sentence. No `count` is ever 1."""

    CHASED = N_("{name} went after {other}, and pushed {count} {color} balls.")
    MISLED = N_("{name} spent {count} turns on {color}, which was nobody's.")
    BLUFFED = N_("Turn {turn}: {name} bluffed, and seemed to be {color}.")
    PUT_OUT = N_("Turn {turn}: {name} put {other} out.")
    OWN_LAST_BALL = N_("Turn {turn}: {name} pushed their own last ball.")
    RIGHT_OWNER = N_("Turn {turn}: {name} guessed right that {color} was {other}'s.")
    RIGHT_NOBODY = N_("Turn {turn}: {name} guessed right that {color} was nobody's.")
    WRONG_OWNER = N_("Turn {turn}: {name} thought {color} was {guessed}'s, but it was {other}'s.")
    WRONG_NOBODY = N_("Turn {turn}: {name} thought {color} was nobody's, but it was {other}'s.")
    WRONG_SOMEBODY = N_("Turn {turn}: {name} thought {color} was {guessed}'s, but it was nobody's.")
    NO_WAY_OUT = N_("What bad luck: {name} had to push their own last ball.")

    # These are told only as closing lines.
    CAME_BACK = N_("{name} came back from {count} balls behind.")
    SPARED = N_("{name} was down to one ball, and a missed throw saved it.")
    HID = N_("{name} hid behind a bluff, and seemed to be {color}.")
    FOOLED = N_("{name} kept {other} guessing to the very last ball.")
    DETECTIVE = N_("{name} made {count} guesses, and every one was right.")
    SWEPT = N_("{name} put all the others out, one by one.")
    THREW = N_("{name} won the game with a throw.")
    JOKER = N_("{name} had a joker ready for the last ball.")
    CLUNG_ON = N_("{name} hung on for {count} turns with a single ball.")
    ONE_BALL = N_("{name} won with a single ball left.")
    UNTOUCHED = N_("{name} never lost a ball.")
    QUICK = N_("{name} won in only {count} rounds.")
    CAME_CLOSE = N_("So close, {name}! {other} was nearly out too.")
    TRICKED = N_("The {color} balls played a trick on {name}: they were nobody's!")
    LED = N_("{name} was in the lead for {count} turns.")
    HELD_ON = N_("{name} kept {count} balls safe to the very end.")


_SAME_FACT = {FactKind.HID: FactKind.BLUFFED, FactKind.TRICKED: FactKind.MISLED}


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing that is true of the player in `seat`, with the values that its sentence names."""

    kind: FactKind
    seat: int
    count: int = 0
    color: Color | None = None
    other: int | None = None
    guessed: int | None = None
    turn: int = 0


Closing = tuple[Fact, tuple[str, ...]]  # the fact that closes a game, and that game's names


class Story:
    """Finds the facts of a game. Its replay must be one that `shows_secrets`."""

    def __init__(self, replay: Replay) -> None:
        self._replay, self._steps = replay, replay.steps
        end = replay.view(len(replay.steps), None)
        self._colors, self._winner = replay.colors, end.winner
        self._pushes = [Counter(end.pushes(seat)) for seat in range(len(self._colors))]

    def facts(self) -> list[Fact]:
        """Who went after whom, and then the bluffs, guesses and last balls in the order of play."""
        seats = range(len(self._colors))
        chases = [fact for seat in seats for fact in (*self._misled(seat), *self._chased(seat))]
        bluffs = [fact for seat in seats for fact in self._bluffed(seat)]
        events = [*bluffs, *self.guesses(), *self._last_balls()]
        return chases + sorted(events, key=lambda fact: fact.turn)

    def closing_fact(self) -> Fact:
        """The fact that closes a finished game."""
        return self.least_told(closing_facts(self._replay.earlier))

    def other_facts(self) -> list[Fact]:
        """The facts of a finished game, less the one that its closing line tells."""
        told = self.closing_fact()
        told = replace(told, kind=_SAME_FACT.get(told.kind, told.kind))
        return [fact for fact in self.facts() if fact != told]

    def least_told(self, earlier: Sequence[Closing]) -> Fact:
        """The closing fact that repeats the `earlier` ones least. People come before gnomes."""

        def repeats(fact: Fact) -> tuple[int, int, bool]:
            player = self._replay.players[fact.seat]
            told_of = [names[told.seat] for told, names in earlier if told.kind is fact.kind]
            return told_of.count(player.name), len(told_of), bool(player.bot)

        return min(self._closing_candidates(), key=repeats)

    def guesses(self) -> Iterator[Fact]:
        """Each guess. `guessed` is the seat that it named, and `other` the color's owner."""
        for at, guess in self._replay.guesses.items():
            step, guessed = self._steps[at], None if guess == NOBODY else guess
            if guessed == step.loser:
                kind = FactKind.RIGHT_NOBODY if guessed is None else FactKind.RIGHT_OWNER
            elif step.loser is None:
                kind = FactKind.WRONG_SOMEBODY
            else:
                kind = FactKind.WRONG_NOBODY if guessed is None else FactKind.WRONG_OWNER
            yield Fact(kind, step.seat, 0, step.pushed, step.loser, guessed, step.turn)

    def _closing_candidates(self) -> Iterator[Fact]:
        """The facts that could close the game, the best first. None of them blames anyone."""
        assert self._winner is not None
        winner, last, last_balls = self._winner, self._steps[-1], list(self._last_balls())
        losers = [step.loser for step in reversed(self._steps) if step.loser is not None]
        views = [self._replay.view(at, None) for at in self._replay.turn_starts]
        balls = [[view.balls_left(color) for color in self._colors] for view in views]
        left = balls[-1][winner]
        if last_balls[-1].kind is FactKind.NO_WAY_OUT:
            yield last_balls[-1]
        if (behind := max(max(counts) - counts[winner] for counts in balls)) >= _FAR_BEHIND:
            yield Fact(FactKind.CAME_BACK, winner, behind)
        if any(self._is_spared(winner, step) for step in self._steps):
            yield Fact(FactKind.SPARED, winner)
        yield from (replace(fact, kind=FactKind.HID) for fact in self._bluffed(winner))
        for seat in winner, *losers:
            turns = sum(counts[seat] == 1 for counts in balls[:-1])
            if turns >= _A_WHILE * len(self._colors):
                yield Fact(FactKind.CLUNG_ON, seat, turns)
        if left == balls[0][winner]:
            yield Fact(FactKind.UNTOUCHED, winner)
        if last.bounce and last.seat == winner:
            yield Fact(FactKind.THREW, winner)
        if len(losers) > 1 and all(fact.seat == winner for fact in last_balls):
            yield Fact(FactKind.SWEPT, winner)
        if left == 1:
            yield Fact(FactKind.ONE_BALL, winner)
        yield from self._guessing()
        if 1 < (turns := len({it.turn for it in self._steps if it.seat == winner})) <= _QUICK:
            yield Fact(FactKind.QUICK, winner, turns)
        if (
            last.seat == winner
            and isinstance(last.move, Play)
            and last.move.card.kind is Kind.JOKER
        ):
            yield Fact(FactKind.JOKER, winner)
        misled = (fact for seat in losers for fact in self._misled(seat))
        tricked = [replace(fact, kind=FactKind.TRICKED) for fact in misled]
        yield from (fact for fact in tricked if fact.count > _A_WHILE)
        if left <= _CLOSE:
            yield Fact(FactKind.CAME_CLOSE, losers[0], other=winner)
        for seat in losers:
            if (led := sum(sorted(counts)[-2] < counts[seat] for counts in balls[1:])) >= _A_WHILE:
                yield Fact(FactKind.LED, seat, led)
        yield from tricked
        if left > 1:
            yield Fact(FactKind.HELD_ON, winner, left)
        yield from (fact for seat in (*losers, winner) for fact in self._chased(seat))

    def _guessing(self) -> Iterator[Fact]:
        """Who was guessed wrongly, and who made several guesses without a mistake."""
        guesses = list(self.guesses())
        for fact in reversed(guesses):
            if fact.other is not None and fact.other != fact.guessed:
                yield Fact(FactKind.FOOLED, fact.other, other=fact.seat)
        for seat, count in Counter(fact.seat for fact in guesses).items():
            if count > 1 and all(it.guessed == it.other for it in guesses if it.seat == seat):
                yield Fact(FactKind.DETECTIVE, seat, count)

    def _chased(self, seat: int) -> Iterator[Fact]:
        rivals = [color for color in self._colors if color != self._colors[seat]]
        color = max(rivals, key=self._pushes[seat].__getitem__)
        if (count := self._pushes[seat][color]) >= _A_CHASE:
            yield Fact(FactKind.CHASED, seat, count, color, self._colors.index(color))

    def _misled(self, seat: int) -> Iterator[Fact]:
        for color, count in self._pushes[seat].most_common():
            if count >= _A_WHILE and color not in self._colors and not self._replay.rules.face_up:
                yield Fact(FactKind.MISLED, seat, count, color)
                return

    def _last_balls(self) -> Iterator[Fact]:
        for at, step in enumerate(self._steps):
            if step.loser == step.seat:
                kind = FactKind.OWN_LAST_BALL if self._had_a_choice(at) else FactKind.NO_WAY_OUT
                yield Fact(kind, step.seat, turn=step.turn)
            elif step.loser is not None:
                yield Fact(FactKind.PUT_OUT, step.seat, other=step.loser, turn=step.turn)

    def _bluffed(self, seat: int) -> Iterator[Fact]:
        """A seat's first bluff that misled the others, who then spared its color for a round."""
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
                yield Fact(FactKind.BLUFFED, seat, color=decoy, turn=step.turn)
                return

    def _suspicion(self, seat: int, at: int) -> Counter[Color]:
        """For each color, how likely the others find it for this seat, by hard's method."""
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

    def _is_spared(self, seat: int, step: Step) -> bool:
        """Whether this step is a rival's last miss, aimed near the seat's last ball."""
        throw, own = step.event(Thrown), self._colors[seat]
        if not (throw and step.bounce and step.event(Returned)) or step.seat == seat:
            return False
        ball = step.board.balls[own]
        is_last = ball.bit_count() == 1 and step.bounce.color != own
        return is_last and chance_beside(step.board, throw.aim, ball, self._replay.rules) > 0


@lru_cache(maxsize=4)
def closing_facts(games: tuple[FinishedGame, ...]) -> list[Closing]:
    """The closing fact of each game of an evening. A kind repeats only if no new one fits."""
    closings: list[Closing] = []
    for replay in (Replay(game.record) for game in games):
        closings.append((Story(replay).least_told(closings), replay.names))
    return closings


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
        for fact in Story(replay).guesses():
            if fact.guessed == fact.other:
                right[replay.names[fact.seat]] += 1
            elif fact.other is not None:
                misled[replay.names[fact.other]] += 1
    people = {player.name for game in games for player in game.record.players if not player.bot}
    return _award(right, people), _award(misled, people)


def _award(counts: Counter[str], people: set[str]) -> Award | None:
    """The award for the highest count. There is none if it is tied, or a gnome's."""
    leaders = [name for name, count in counts.items() if count == max(counts.values())]
    is_won = len(leaders) == 1 and leaders[0] in people
    return Award(leaders[0], counts[leaders[0]]) if is_won else None
