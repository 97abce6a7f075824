"""Ways to each screen of the real program, for the tests on a real terminal.

With `MANOGAME_EVERY_CASE=1` those tests try every combination, which takes some minutes.
"""

import json
import re
import time
from contextlib import contextmanager

from manogame.storage.disk import saves_folder, settings_path
from manogame.tui.keys import BURST
from tests.cli.running import ACORN, first_moves, write_record
from tests.terminal import Terminal, manogame

SECRETS = re.compile("Joker|Keep it secret|acorn")  # Anna's, while she has not played the joker
BUTTON = "Space: show my cards"
LEAVE = "Leave this game"

_DRAWN = [(None, "[qQ] leave")]  # the foot of a screen is written last
_TURN = [*_DRAWN, ("reveal", "Enter (push|lift)")]
# For each screen: the arguments, the seed and moves of the saved game, and keys with their answers.
SCREENS = {
    "menu": ((), "acorn", 2, _DRAWN),
    "set-up": (("play",), "acorn", 2, [*_DRAWN, (None, "Who plays")]),
    "settings": ((), "acorn", 2, [*_DRAWN, ("click Settings", "Animation")]),
    "saved games": ((), "acorn", None, [*_DRAWN, ("click Replays", "d delete")]),
    "replay": (("replay",), "acorn", None, [(None, "Space play"), ("space", "pause")]),
    "lesson": ((), "acorn", 2, [*_DRAWN, ("click Learn to play", "Turn 1")]),
    "hand-over": (("resume",), "acorn", 2, _DRAWN),
    "turn": (("resume",), "acorn", 2, _TURN),
    "help": (("resume",), "acorn", 2, [*_TURN, ("?", "What to do now")]),
    "question": (("resume",), "acorn", 2, [*_DRAWN, ("q", LEAVE)]),
    "mid-throw": (
        ("resume",),
        "moss",
        2,
        [*_DRAWN, ("reveal", "Enter throw"), ("enter", r"Try 2 of 3\.\.\.")],
    ),
    "end": (("resume", "{path}"), "acorn", None, [(None, "wins!")]),
}


def save_game(seed, moves):
    """Save the game of first legal moves, cut to `moves` of them, and return its path."""
    return write_record(saves_folder() / "game.json", first_moves(moves, seed), seed)


def moves_in(path):
    return json.loads(path.read_bytes())["moves"] if path.exists() else []


def turn_animation_off():
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text('{"animation": "off"}')


def is_awake(terminal):
    """Whether a hand-over's button is lit."""
    return BUTTON in terminal.text and terminal.cell(*terminal.spot_of(BUTTON)).reverse


def reveal(terminal):
    terminal.wait_until(lambda: is_awake(terminal), "the hand-over to wake")
    terminal.press("space")


def answer(terminal, key, pattern):
    """Press a key as slowly as a person who means it, and wait for what it brings."""
    since = len(terminal.raw)
    time.sleep(BURST)
    if key == "reveal":
        reveal(terminal)
    elif key and key.startswith("click "):
        terminal.click(*terminal.spot_of(key.removeprefix("click ")))
    elif key:
        terminal.press(key)
    # A frame of an animation may be gone before the screen is looked at.
    terminal.wait_until(
        lambda: (
            re.search(pattern, terminal.text)
            or re.search(pattern, terminal.raw[since:].decode(errors="replace"))
        ),
        repr(pattern),
    )


@contextmanager
def on_screen(name, launcher=()):
    """The terminal, and the file of the saved game."""
    arguments, seed, moves, steps = SCREENS[name]
    path = save_game(seed, moves)
    command = manogame(*(word.format(path=path) for word in arguments))
    with Terminal([*launcher, *command]) as terminal:
        for key, pattern in steps:
            answer(terminal, key, pattern)
        yield terminal, path


@contextmanager
def annas_turn(*arguments, **options):
    """The first turn of the seed acorn, with her cards and color on the screen."""
    with Terminal(manogame(*ACORN, *arguments), **options) as terminal:
        answer(terminal, "reveal", "h hint")
        terminal.wait_for("Keep it secret")
        yield terminal


def secrets_after(terminal, text, since=0):
    """The secrets in all that was written after `text`, once the screen itself shows none."""
    terminal.wait_for_output(re.escape(text), since)
    terminal.wait_until(lambda: not SECRETS.search(terminal.text), "the cards to be covered")
    return SECRETS.findall(terminal.raw[since:].decode(errors="replace").partition(text)[2])
