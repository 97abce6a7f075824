"""Plays a series of games between bots, in several processes, and adds up the results."""

import multiprocessing
import re
import runpy
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from math import sqrt
from multiprocessing.connection import Connection
from operator import add
from pathlib import Path

from manogame.bots import LEVELS, Bot
from manogame.bots.levels import seat_bot
from manogame.engine.bounce import Fall
from manogame.engine.chance import number
from manogame.engine.events import Thrown
from manogame.engine.game import Game
from manogame.engine.moves import Move, Push, Swap
from manogame.engine.problems import N_, Failure, IllegalMove, Problem, Verbatim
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
    """Turn a bot's exception into a `Failure`. What it prints stays out of the report."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        frames = traceback.extract_tb(error.__traceback__)
        if lines := [it.lineno for it in frames if entry.startswith(f"{it.filename}:")]:
            cause += f" ({entry.rpartition(':')[0]}:{lines[-1]})"
        raise Failure(fault, bot=Verbatim(entry), cause=Verbatim(cause), **facts) from error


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


@dataclass(frozen=True)
class Totals:
    """The results of some games.

    `wins`, `seat_wins` and `lengths` count games: by the winner's entry, by its seat, and by turns.
    Of the `bounces`, `bounces_landed` landed at least once and `bounces_pushed` pushed a ball.
    """

    wins: Counter[int] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    swaps: int = 0
    bounces: int = 0
    bounces_landed: int = 0
    bounces_pushed: int = 0

    @property
    def games(self) -> int:
        return self.wins.total()

    @property
    def turns(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*map(add, vars(self).values(), vars(other).values()))


_Results = Generator[tuple[Totals, Record], None, None]  # of one game at a time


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

    The totals are the same for any `jobs`. Closing the generator stops the workers.
    Records go into the folder `save`, numbered on from any that are there already.
    Raises a `FileProblem` or a `Failure`. Call this from the main thread.
    """
    jobs = min(jobs, series.games)
    total = Totals()
    first = _first_free_number(save) if save else 0
    pressed: list[int] = []
    results = _in_workers(series, jobs) if jobs > 1 else _play_share(series, 0, 1)
    with closing(results):
        for serial, (totals, record) in enumerate(results, first):
            total += totals
            if save:
                # Ctrl+C waits, so that the files and the totals cover the same games.
                with on_signal(signal.SIGINT, lambda signum, frame: pressed.append(signum)):
                    SaveFile(save / f"game-{serial:05}.json").write(record)
            yield total
            if pressed:
                raise KeyboardInterrupt


def _first_free_number(folder: Path) -> int:
    with wrap_file_errors(FileAction.SAVING, folder):
        make_folder(folder)
        names = (re.fullmatch(r"game-([0-9]+)\.json", path.name) for path in folder.iterdir())
        return 1 + max((int(name[1]) for name in names if name), default=0)


def _play_share(series: Series, job: int, jobs: int) -> _Results:
    """Play the games that fall to one of the jobs."""
    seats = range(len(series.entries))
    for index in range(job, series.games, jobs):
        entry_at = [(seat - index) % len(seats) for seat in seats]
        entries = [series.entries[entry] for entry in entry_at]
        seed = str(number(f"game/{index}", series.seed) % 10**15)
        game = _play_to_end(Game.new(len(seats), seed, series.rules), entries, series)
        players = tuple(map(_player, entries, seats))
        yield _count(game, entry_at), Record(seed, series.rules, players, game.history.notation())


def _play_to_end(game: Game, entries: list[str], series: Series) -> Game:
    bots: dict[int, Bot] = {}
    while (seat := game.current) is not None:
        entry, where = entries[seat], {"seed": game.seed, "turn": game.turn}
        if game.turn >= _TURN_LIMIT:
            raise Failure(BotFault.ENDLESS, **where)
        with _running_bot(BotFault.RAISED, entry, **where):
            if seat not in bots:
                bots[seat] = series.make_bot(entry, game.seed, seat)
            move = bots[seat].choose(game.view(seat))
        try:
            game = game.play(move if isinstance(move, Move) else str(move))
        except IllegalMove as cause:
            facts = {"bot": Verbatim(entry), "move": str(move), "cause": cause}
            raise Failure(BotFault.ILLEGAL, **facts, **where) from cause
    return game


def _player(entry: str, seat: int) -> Player:
    """A record names no file, so the user's own bot is saved as a person named after its class."""
    if entry in LEVELS:
        return Player(GNOME_NAMES[seat], entry)
    return Player(f"{entry.rpartition(':')[2][: NAME_LIMIT - 2]} {seat + 1}")


def _count(game: Game, entry_at: list[int]) -> Totals:
    assert game.winner is not None
    steps = list(game.history)
    events = [(step.turn, event) for step in steps for event in step.events]
    throws = [(turn, event) for turn, event in events if isinstance(event, Thrown)]
    return Totals(
        wins=Counter([entry_at[game.winner]]),
        seat_wins=Counter([game.winner]),
        lengths=Counter([game.turn]),
        swaps=sum(isinstance(step.move, Swap) for step in steps),
        bounces=len({turn for turn, _ in throws}),
        bounces_landed=len({turn for turn, throw in throws if throw.fall is Fall.LANDED}),
        bounces_pushed=sum(isinstance(step.move, Push) for step in steps),
    )


def _in_workers(series: Series, jobs: int) -> _Results:
    """Play the games in other processes, and yield them in order.

    A worker waits when its pipe is full, so nothing piles up. If one dies, this raises `EOFError`.
    """
    context = multiprocessing.get_context("spawn")  # forking is unsafe beside a progress bar
    inboxes = []
    with ExitStack() as cleanup:
        for job in range(jobs):
            inbox, outbox = context.Pipe(duplex=False)
            inboxes.append(cleanup.enter_context(inbox))
            worker = context.Process(target=_work, args=(series, job, jobs, outbox), daemon=True)
            # The worker inherits this, and so is quiet even while it imports.
            with outbox, on_signal(signal.SIGINT, signal.SIG_IGN):
                worker.start()
                cleanup.callback(worker.join)
                cleanup.callback(worker.kill)
        for index in range(series.games):
            if isinstance(result := inboxes[index % jobs].recv(), Problem):
                raise result
            yield result


def _work(series: Series, job: int, jobs: int, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    with suppress(BrokenPipeError):  # the parent was killed
        try:
            for result in _play_share(series, job, jobs):
                outbox.send(result)
        except Problem as problem:
            outbox.send(problem)


@contextmanager
def on_signal(signum: int, handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    """Handle a signal in another way for the length of a block."""
    usual = signal.signal(signum, handler)
    try:
        yield
    finally:
        signal.signal(signum, usual)
