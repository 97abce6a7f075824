"""Many computer games, and their statistics.

    with closing(play(Series(("hard", "normal"), games=100, seed="acorn"), jobs=4)) as tallies:
        for tally in tallies:
            ...

Each tally covers one more game than the last, so whoever is interrupted keeps the games so far.
"""

import multiprocessing
import re
import signal
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing.connection import Connection, wait
from operator import add
from pathlib import Path
from typing import NamedTuple, Self

from manogame.bots import Bot
from manogame.bots.levels import seat_bot
from manogame.engine.bounce import Fall
from manogame.engine.chance import number
from manogame.engine.events import Thrown
from manogame.engine.game import Game
from manogame.engine.moves import Push, Swap
from manogame.engine.rules import Rules
from manogame.storage.disk import make_folder, wrap_file_errors
from manogame.storage.players import GNOME_NAMES, Player
from manogame.storage.problems import FileAction
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile

_Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Series:
    """The games to play. `seating` makes the bot for an entry, a game's seed and a seat."""

    entries: tuple[str, ...]
    games: int
    seed: str
    rules: Rules = field(default_factory=Rules)
    seating: Callable[[str, str, int], Bot] = seat_bot


@dataclass(frozen=True, slots=True)
class Tally:
    """What some games came to. `lengths` counts the games that took each number of turns.

    Of the `bounces`, `bounces_landed` landed at least once and `bounces_pushed` pushed a ball.
    """

    wins: tuple[int, ...]
    seat_wins: tuple[int, ...]
    lengths: Counter[int] = field(default_factory=Counter)
    swaps: int = 0
    bounces: int = 0
    bounces_landed: int = 0
    bounces_pushed: int = 0

    @classmethod
    def empty(cls, entries: int) -> Self:
        return cls((0,) * entries, (0,) * entries)

    @property
    def games(self) -> int:
        return sum(self.wins)

    @property
    def turns(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            tuple(map(add, self.wins, other.wins)),
            tuple(map(add, self.seat_wins, other.seat_wins)),
            self.lengths + other.lengths,
            self.swaps + other.swaps,
            self.bounces + other.bounces,
            self.bounces_landed + other.bounces_landed,
            self.bounces_pushed + other.bounces_pushed,
        )


def interval(wins: int, games: int) -> tuple[float, float]:
    """The Wilson 95% interval of a share, from 0 to 1."""
    if not games:
        return 0.0, 1.0
    middle = wins + _Z_95**2 / 2
    spread = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def play(series: Series, jobs: int = 1, save: Path | None = None) -> Generator[Tally, None, None]:
    """Play the series in `jobs` processes, and yield the tally so far after each game.

    The last tally is the same for any `jobs`. Closing the generator stops the workers.
    Records go into the folder `save`, numbered on from any that are there already; one that
    cannot be written raises a `FileProblem`. Call this from the main thread.
    """
    jobs = min(jobs, series.games)
    total = Tally.empty(len(series.entries))
    first = _first_free_number(save) if save else 0
    pressed: list[int] = []
    results = _in_workers(series, jobs) if jobs > 1 else _share(series, 0, 1)
    with closing(results):
        for result in results:
            total += result.tally
            if save:
                # Ctrl+C waits, so that the files and the tally cover the same games.
                with _on_ctrl_c(lambda signum, frame: pressed.append(signum)):
                    SaveFile(save / f"game-{first + result.serial:05}.json").write(result.record)
            yield total
            if pressed:
                raise KeyboardInterrupt


def _first_free_number(folder: Path) -> int:
    with wrap_file_errors(FileAction.SAVING, folder):
        make_folder(folder)
        names = (re.fullmatch(r"game-([0-9]+)\.json", path.name) for path in folder.iterdir())
        return 1 + max((int(name[1]) for name in names if name), default=0)


class _Result(NamedTuple):
    serial: int
    tally: Tally
    record: Record


def _share(series: Series, job: int, jobs: int) -> Generator[_Result, None, None]:
    """Play the games that fall to one of the jobs."""
    for index in range(job, series.games, jobs):
        yield _play_game(series, index)


def _play_game(series: Series, index: int) -> _Result:
    seats = range(len(series.entries))
    entry_at = [(seat - index) % len(seats) for seat in seats]
    seed = str(number(f"game/{index}", series.seed) % 10**15)
    levels = [series.entries[entry] for entry in entry_at]
    bots = [series.seating(levels[seat], seed, seat) for seat in seats]
    game = Game.new(len(seats), seed, series.rules)
    while (seat := game.current) is not None:
        game = game.play(bots[seat].choose(game.view(seat)))
    players = tuple(map(Player, GNOME_NAMES, levels))
    moves = game.history.notation()
    return _Result(index, _tally(game, entry_at), Record(seed, series.rules, players, moves))


def _tally(game: Game, entry_at: list[int]) -> Tally:
    assert game.winner is not None
    seats, steps = range(len(entry_at)), list(game.history)
    events = [(step.turn, event) for step in steps for event in step.events]
    throws = [(turn, event) for turn, event in events if isinstance(event, Thrown)]
    return Tally(
        wins=tuple(int(entry == entry_at[game.winner]) for entry in seats),
        seat_wins=tuple(int(seat == game.winner) for seat in seats),
        lengths=Counter([game.turn]),
        swaps=sum(isinstance(step.move, Swap) for step in steps),
        bounces=len({turn for turn, _ in throws}),
        bounces_landed=len({turn for turn, throw in throws if throw.fall is Fall.LANDED}),
        bounces_pushed=sum(isinstance(step.move, Push) for step in steps),
    )


def _in_workers(series: Series, jobs: int) -> Generator[_Result, None, None]:
    """Play the games in other processes. Each waits when its pipe is full, so nothing piles up."""
    # Forking is unsafe beside the thread that draws a progress bar.
    context = multiprocessing.get_context("spawn")
    workers = {}
    try:
        for job in range(jobs):
            inbox, outbox = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(series, job, jobs, outbox), daemon=True)
            # The worker inherits this, and so is quiet even while it imports.
            with outbox, _on_ctrl_c(signal.SIG_IGN):
                worker.start()
                workers[inbox] = worker
        busy = list(workers)
        while busy:
            ready = wait(busy)
            for inbox in [inbox for inbox in busy if inbox in ready]:
                try:
                    yield inbox.recv()
                except EOFError:
                    busy.remove(inbox)
                    workers[inbox].join()
                    if status := workers[inbox].exitcode:
                        raise ChildProcessError(f"a worker ended with status {status}") from None
    finally:
        for inbox, worker in workers.items():
            worker.kill()
            worker.join()
            inbox.close()


@contextmanager
def _on_ctrl_c(handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _work(series: Series, job: int, jobs: int, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    with suppress(BrokenPipeError):  # the parent was killed
        for result in _share(series, job, jobs):
            outbox.send(result)
