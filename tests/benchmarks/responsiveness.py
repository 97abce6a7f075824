"""The real program beside a minimal Textual app: start, keys, animation, memory and waiting.

The two run in turn, so that a busy spell of the machine slows both. Name parts, such as `playing`,
to run only those. The status is 1 if a target is missed.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from manogame.tui.keys import FIRST_REPEAT
from tests.benchmarks.stopwatch import LARGE, SMALL, Stopwatch
from tests.cli.running import PROGRAM, first_moves, write_record

PAIRS, FEW_PAIRS, REMATCHES, SAVED_GAMES = 21, 7, 50, 1_000
FEW_REPLAYS, MANY_REPLAYS = 30, 3_000
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
TO_THE_CORNER = (UP + LEFT) * 7
ARROWS = [arrow for arrow in (RIGHT, DOWN, LEFT, UP) * 2 for _ in range(6)]  # twice round the board
KEY_REST, WAIT = 0.035, 1  # seconds: about a held key's pace, and the length of a wait
FRAME = 1000 / 60
START_LIMIT, MEMORY_LIMIT = 1.5, 1.8  # times the minimal app's

MINIMAL = [sys.executable, str(Path(__file__).with_name("minimal_app.py"))]
# Face up, the first frame is the fullest: the board, a hand and a color card.
FACE_UP = [*PROGRAM, "play", "Anna", "Bea", "--size", "7", "--face-up"]
GAME = [*FACE_UP, "--seed", "acorn"]
# For each: a seed, the keys before the Enter that starts it, and words that show once it is over.
ANIMATIONS = {"a push": ("acorn", "\t", "Bea's turn"), "a throw": ("moss", "\t\r", "hint")}
GNOMES = [*PROGRAM, "play", "bot:easy", "bot:easy", "--size", "7"]
WITHOUT_TEXTUAL = ["--version", "rules", "replay --seed 42 --text", "simulate --games 1"]


class Run(NamedTuple):
    start: float  # ms
    key: float  # ms, the 95th percentile
    memory: float  # MB
    written: int
    cpu: float  # ms


def environment(folder, home):
    """Both programs get compiled bytecode, as they have once they are installed."""
    return {
        "PATH": os.environ["PATH"],
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LC_ALL": "C.UTF-8",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "MANOGAME_HOME": str(folder / home),
    }


def start(command, last_words, env):
    with Stopwatch(command, env) as program:
        return program.seconds_to_start(last_words) * 1e3


def run(command, last_words, env, size=SMALL):
    with Stopwatch(command, env, size) as program:
        started = program.seconds_to_start(last_words)
        program.until_quiet(0.3)
        program.seconds_to_repaint(TO_THE_CORNER, 0.3)
        keys = [program.seconds_to_repaint(arrow, KEY_REST) for arrow in ARROWS]
        program.until_quiet(0.3)
        written, cpu = program.wait(WAIT)
        slow_key = quantiles(keys, n=20)[-1]
        return Run(started * 1e3, slow_key * 1e3, program.megabytes("VmHWM"), written, cpu * 1e3)


def animate(seed, keys, last_words, env, size):
    with Stopwatch([*FACE_UP, "--seed", seed], env, size) as program:
        program.seconds_to_start("leave")
        for key in keys:
            program.seconds_to_repaint(key, FIRST_REPEAT)
        return program.seconds_to_show("\r", last_words) * 1e3


def by_measure(pairs):
    """Pairs of runs, as one `Run` with all the pairs of figures in each field."""
    figures = [zip(ours, theirs, strict=True) for ours, theirs in pairs]
    return Run(*zip(*figures, strict=True))


def compare(measure, unit, pairs, limit, or_within=0):
    ours, theirs = map(median, zip(*pairs, strict=True))
    low, ratio, high = quantiles(mine / other for mine, other in pairs)
    print(
        f"{measure}: {ours:.1f} against {theirs:.1f} {unit}, {ratio:.2f}×"
        f" (quartiles {low:.2f} to {high:.2f}), target {limit}×"
    )
    return ratio <= limit or ours <= or_within


def playing(folder):
    env = environment(folder, "playing")
    pairs = [(run(GAME, "leave", env), run(MINIMAL, "Ready", env)) for _ in range(PAIRS)]
    of = by_measure(pairs)
    yield compare("start to first full frame", "ms", of.start, START_LIMIT)
    yield compare("arrow key to repaint, 95th percentile", "ms", of.key, 3, or_within=FRAME)
    yield compare("peak memory", "MB", of.memory, MEMORY_LIMIT)
    yield compare(f"CPU in {WAIT} s of waiting", "ms", of.cpu, 2)
    written = sum(ours for ours, _ in of.written)
    print(f"bytes written while waiting: {written}")
    yield not written


def large(folder):
    env = environment(folder, "large")
    full = [*MINIMAL, "full"]
    pairs = [(run(GAME, "leave", env, LARGE), run(full, "Ready", env, LARGE)) for _ in range(PAIRS)]
    of = by_measure(pairs)
    yield compare("200×50: start to first full frame", "ms", of.start, START_LIMIT)
    yield compare("200×50: arrow key, 95th percentile", "ms", of.key, 3, or_within=FRAME)
    yield compare("200×50: peak memory", "MB", of.memory, MEMORY_LIMIT)


def animation(folder):
    env = environment(folder, "animation")
    for name, way in ANIMATIONS.items():
        pairs = [(animate(*way, env, LARGE), animate(*way, env, SMALL)) for _ in range(FEW_PAIRS)]
        yield compare(f"{name} at 200×50 and at 80×24", "ms", pairs, 1.1)


def menu(folder):
    for number in range(SAVED_GAMES):
        path = folder / "crowded" / "saves" / f"{number}.json"
        write_record(path, first_moves(number % 30 + 1, str(number)), str(number))
    crowded, empty = environment(folder, "crowded"), environment(folder, "empty")
    starts = [
        (
            start(PROGRAM, "leave", crowded),
            start(PROGRAM, "leave", empty),
            start(MINIMAL, "Ready", empty),
        )
        for _ in range(PAIRS)
    ]
    yield compare(f"menu, {SAVED_GAMES:,} saves and none", "ms", [each[:2] for each in starts], 1.2)
    yield compare("start to the menu", "ms", [each[1:] for each in starts], START_LIMIT)


def open_replays(env):
    """The ms from Enter to the list, and from Esc in the viewer back to it."""
    with Stopwatch(PROGRAM, env) as program:
        program.until_frame("leave")
        program.until_quiet(0.3)
        program.seconds_to_repaint(UP * 4, 0.3)
        opening = program.seconds_to_show("\r", "wins!")
        program.until_quiet(1)
        program.seconds_to_show("\r", "The deal")
        program.until_quiet(1)
        return opening * 1e3, program.seconds_to_show("\x1b", "wins!") * 1e3


def replays(folder):
    games = [first_moves(None, str(seed)) for seed in range(FEW_REPLAYS)]
    for count in MANY_REPLAYS, FEW_REPLAYS:
        for number in range(count):
            seed = number % FEW_REPLAYS
            write_record(folder / str(count) / "saves" / f"{number}.json", games[seed], str(seed))
    many, few = (environment(folder, str(count)) for count in (MANY_REPLAYS, FEW_REPLAYS))
    runs = [zip(open_replays(many), open_replays(few), strict=True) for _ in range(PAIRS)]
    for what, pairs in zip(("opening", "back to"), zip(*runs, strict=True), strict=True):
        yield compare(f"{what} Replays, {MANY_REPLAYS:,} games and {FEW_REPLAYS}", "ms", pairs, 1.5)


def rematches(folder):
    env, sizes = environment(folder, "rematches"), []
    (folder / "rematches").mkdir()
    (folder / "rematches" / "settings.json").write_text('{"animation": "off"}')
    with Stopwatch(GNOMES, env) as program:
        for _ in range(1 + REMATCHES):
            is_champion = "crown" in program.press_until("sy", "Enter: ")  # s skips to the end
            program.until_quiet(FIRST_REPEAT)
            sizes.append(program.megabytes("VmRSS"))
            if is_champion:
                program.seconds_to_repaint("\r", FIRST_REPEAT)
            program.send("\r")
        peak = program.megabytes("VmHWM")
    print("MB at every fifth rematch:", *(f"{size:.1f}" for size in sizes[::5]))
    growth = max(sizes[-10:]) / max(sizes[11:21])
    print(f"the last ten rematches against the second ten: {growth:.2f}×, target 1.05×")
    ratio = peak / run(MINIMAL, "Ready", env).memory
    print(f"peak over {REMATCHES} rematches: {peak:.1f} MB, {ratio:.2f}×, target {MEMORY_LIMIT}×")
    yield growth <= 1.05 and ratio <= MEMORY_LIMIT


def imports(folder):
    for words in WITHOUT_TEXTUAL:
        command = [sys.executable, "-X", "importtime", *PROGRAM[1:], *words.split()]
        ended = subprocess.run(
            command, env=environment(folder, "imports"), capture_output=True, check=True
        )
        is_free = b" textual" not in ended.stderr
        print(f"{words}: {'does not import' if is_free else 'imports'} Textual")
        yield is_free


def main(names):
    every = playing, large, animation, menu, replays, rematches, imports
    parts = {part.__name__: part for part in every}
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for command, last_words in (GAME, "leave"), (PROGRAM, "leave"), (MINIMAL, "Ready"):
            start(command, last_words, environment(folder, "warming up"))
        met = [is_met for name in names or parts for is_met in parts[name](folder)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
