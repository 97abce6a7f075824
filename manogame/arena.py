"""Plays a series of games between bots, in several processes, and adds up the results."""

import multiprocessing
import re
import runpy
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from math import sqrt
from multiprocessing.connection import Connection, wait
from operator import add
from pathlib import Path
from types import FrameType
from typing import NamedTuple, Self

from manogame.bots import LEVELS, Bot
from manogame.bots.levels import seat_bot
from manogame.engine.bounce import Fall
from manogame.engine.chance import number
from manogame.engine.events import Thrown
from manogame.engine.game import Game
from manogame.engine.moves import Move, Push, Swap
from manogame.engine.problems import N_, IllegalMove, Problem, Verbatim
from manogame.engine.rules import Rules
from manogame.storage.disk import FileAction, make_folder, wrap_file_errors
from manogame.storage.players import GNOME_NAMES, NAME_LIMIT, Player
from manogame.storage.record import Record
from manogame.storage.saves import SaveFile

_Z_95 = 1.959964
_TURN_LIMIT = 10_000  # only bots that swap for ever get this far


class BotFault(Enum):
    """What can go wrong with a bot in a file of the user's own."""

    NO_FILE = N_('There is no file "{path}".')
    NO_CLASS = N_('"{path}" has no class "{name}". Write the bot as FILE.py:Class.')
    LOADING = N_("The bot {bot} could not be loaded: {cause}")
    RAISED = N_("The bot {bot} failed on turn {turn} of the deal with the seed {seed}: {cause}")
    ILLEGAL = N_(
        'The bot {bot} chose "{move}" on turn {turn} of the deal with the seed {seed}. {cause}'
    )
    ENDLESS = N_("The deal with the seed {seed} has not ended after {turn} turns.")


class BotFailure(Problem):
    """A bot has raised an exception, or has made the game impossible to finish."""


def names_a_file(entry: str) -> bool:
    """Whether an entry is meant as `FILE.py:Class`, and not as a level."""
    return ".py" in entry.lower()


@cache
def load_class(entry: str) -> Callable[[], Bot]:
    """Run the file of `FILE.py:Class`, and return that class. Raises a `Problem`."""
    path, name = (entry, "") if entry.lower().endswith(".py") else entry.rpartition(":")[::2]
    if not Path(path).is_file():
        raise Problem(BotFault.NO_FILE, path=Verbatim(path or entry))
    sys.path.append(str(Path(path).parent.absolute()))  # so that it can import the files beside it
    with _running_bot(BotFault.LOADING, entry):
        found: Callable[[], Bot] | None = runpy.run_path(path).get(name)
    if not callable(found):
        raise Problem(BotFault.NO_CLASS, path=Verbatim(path), name=name)
    return found


@contextmanager
def _running_bot(fault: BotFault, entry: str, **facts: object) -> Iterator[None]:
    """Turn a bot's exception into a `BotFailure`. What it prints stays out of the report."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        frames = traceback.extract_tb(error.__traceback__)
        if lines := [it.lineno for it in frames if entry.startswith(f"{it.filename}:")]:
            cause += f" ({entry.rpartition(':')[0]}:{lines[-1]})"
        raise BotFailure(fault, bot=Verbatim(entry), cause=Verbatim(cause), **facts) from error


def make_bot(entry: str, game_seed: str, seat: int) -> Bot:
    """The bot for one seat of one game. An entry is a level, or `FILE.py:Class`."""
    return load_class(entry)() if names_a_file(entry) else seat_bot(entry, game_seed, seat)


@dataclass(frozen=True, slots=True)
class Series:
    """The games to play. The `entries` take turns in the seats."""

    entries: tuple[str, ...]
    games: int
    seed: str
    rules: Rules = field(default_factory=Rules)
    make_bot: Callable[[str, str, int], Bot] = make_bot


@dataclass(frozen=True, slots=True)
class Totals:
    """The results of some games. `lengths` counts the games that took each number of turns.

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

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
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


def play(series: Series, jobs: int = 1, save: Path | None = None) -> Generator[Totals, None, None]:
    """Play the series in `jobs` processes, and yield the totals so far after each game.

    The last totals are the same for any `jobs`. Closing the generator stops the workers.
    Records go into the folder `save`, numbered on from any that are there already.
    Raises a `FileProblem` or a `BotFailure`. Call this from the main thread.
    """
    jobs = min(jobs, series.games)
    total = Totals.empty(len(series.entries))
    first = _first_free_number(save) if save else 0
    pressed: list[int] = []
    results = _in_workers(series, jobs) if jobs > 1 else _play_share(series, 0, 1)
    with closing(results):
        for result in results:
            total += result.totals
            if save:
                # Ctrl+C waits, so that the files and the totals cover the same games.
                with on_signal(signal.SIGINT, lambda signum, frame: pressed.append(signum)):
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
    totals: Totals
    record: Record


def _play_share(series: Series, job: int, jobs: int) -> Generator[_Result, None, None]:
    """Play the games that fall to one of the jobs."""
    for index in range(job, series.games, jobs):
        yield _play_game(series, index)


def _play_game(series: Series, index: int) -> _Result:
    seats = range(len(series.entries))
    entry_at = [(seat - index) % len(seats) for seat in seats]
    seed = str(number(f"game/{index}", series.seed) % 10**15)
    entries = [series.entries[entry] for entry in entry_at]
    game = _play_to_end(Game.new(len(seats), seed, series.rules), entries, series)
    players = tuple(map(_player, entries, seats))
    moves = game.history.notation()
    return _Result(index, _count(game, entry_at), Record(seed, series.rules, players, moves))


def _play_to_end(game: Game, entries: list[str], series: Series) -> Game:
    bots: dict[int, Bot] = {}
    while (seat := game.current) is not None:
        entry, where = entries[seat], {"seed": game.seed, "turn": game.turn}
        if game.turn >= _TURN_LIMIT:
            raise BotFailure(BotFault.ENDLESS, **where)
        with _running_bot(BotFault.RAISED, entry, **where):
            if seat not in bots:
                bots[seat] = series.make_bot(entry, game.seed, seat)
            move = bots[seat].choose(game.view(seat))
        try:
            game = game.play(move if isinstance(move, Move) else str(move))
        except IllegalMove as cause:
            bot = Verbatim(entry)
            raise BotFailure(
                BotFault.ILLEGAL, bot=bot, move=str(move), cause=cause, **where
            ) from cause
    return game


def _player(entry: str, seat: int) -> Player:
    """A record names no file, so the user's own bot is saved as a person named after its class."""
    if entry in LEVELS:
        return Player(GNOME_NAMES[seat], entry)
    return Player(f"{entry.rpartition(':')[2][: NAME_LIMIT - 2]} {seat + 1}")


def _count(game: Game, entry_at: list[int]) -> Totals:
    assert game.winner is not None
    seats, steps = range(len(entry_at)), list(game.history)
    events = [(step.turn, event) for step in steps for event in step.events]
    throws = [(turn, event) for turn, event in events if isinstance(event, Thrown)]
    return Totals(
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
            with outbox, on_signal(signal.SIGINT, signal.SIG_IGN):
                worker.start()
                workers[inbox] = worker
        busy = list(workers)
        while busy:
            ready = wait(busy)
            for inbox in [inbox for inbox in busy if inbox in ready]:
                try:
                    if isinstance(result := inbox.recv(), Problem):
                        raise result
                    yield result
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
def on_signal(
    signum: int, handler: Callable[[int, FrameType | None], object] | signal.Handlers
) -> Iterator[None]:
    """Handle a signal in another way for the length of a block."""
    usual = signal.signal(signum, handler)
    try:
        yield
    finally:
        signal.signal(signum, usual)


def _work(series: Series, job: int, jobs: int, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    with suppress(BrokenPipeError):  # the parent was killed
        try:
            for result in _play_share(series, job, jobs):
                outbox.send(result)
        except Problem as problem:
            outbox.send(problem)
