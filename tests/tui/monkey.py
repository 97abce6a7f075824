"""A seeded monkey that types, clicks and resizes on every screen, and checks each frame.

Run it as `python -m tests.tui.monkey STEPS [FIRST_SEED]`. Each seed is one visit to the app in a
fresh home. The clock is simulated, so waits cost nothing and a failing seed fails again.
Hosts and guests open no socket: see `offline.py`.
"""

import asyncio
import os
import re
import selectors
import sys
from collections import Counter
from inspect import getfile
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from textual import events
from textual.geometry import Size

from manogame import Game, Rules
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.showing.privacy import Privacy
from manogame.storage.disk import FileProblem
from manogame.storage.players import read_players
from manogame.storage.saves import open_game, saved_games
from manogame.storage.settings import Animation, Look, Settings
from manogame.tui.app import ManoApp
from manogame.tui.art.scene import Hand
from manogame.tui.screens.game import GamePage
from manogame.tui.screens.join import JoinPage
from manogame.tui.screens.menu import MenuPage
from manogame.tui.screens.page import AppState, Page
from manogame.tui.table.hand_over import HandOver
from manogame.tui.table.stage import Stage
from manogame.words.language import LANGUAGES, speak
from tests.evening.tables import play_for_anyone, started
from tests.tui.offline import LINK, Crowd, offline

NAMED_KEYS = "enter space tab shift+tab escape up down left right home end pageup pagedown"
LETTERS = "0123schuvdynmrlxgkfpjoX[/ő小"
PAUSES = (0, 0, 0.001, 0.02, 0.05, 0.05, 0.3, 0.3, 0.45, 0.8)
SIZES = ((1, 1), (2, 60), (79, 24), (80, 19), (81, 25), (120, 40), (400, 120))
HOME_SIZES = ((80, 24), (80, 20), (48, 36))
SECRETS = ({}, {}, {"open_hands": True}, {"face_up": True})
TABLES = (
    "Anna Bea",
    "Anna Bea",
    "[/ 小明 Győző Dóra",
    "Anna bot:easy bot:easy",
    "Anna bot:easy Bea",
)
SELECTED_CARD = re.compile("[12][◀<]")


class _Clock(selectors.DefaultSelector):
    """Where a selector would wait, it moves the time on."""

    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting for something else"
        self.now += max(timeout, 1e-6)  # or the last crumb of a pause would never pass
        return []


class _HastyLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = _Clock()
        super().__init__(self.clock)

    def time(self):
        return self.clock.now

    def run_in_executor(self, executor, work, *arguments):
        async def in_a_while():
            await asyncio.sleep(0.03)
            return work(*arguments)

        return self.create_task(in_a_while())


class WatchedApp(ManoApp):
    """`seen` counts frames by screen and stage. `asked` is when a hand was last asked for."""

    CSS_PATH = Path(getfile(ManoApp)).parent / ManoApp.CSS_PATH

    def __init__(self, seen, *arguments):
        super().__init__(*arguments)
        self.seen, self.asked, self._open_turn = seen, float("-inf"), None

    def post_display_hook(self):
        self.seen[type(self.screen).__name__] += 1
        for page in self.screen_stack:
            if isinstance(page, GamePage) and page.is_mounted:
                self.seen[type(page.table.stage).__name__] += 1
                if Privacy.of(page.client) is Privacy.HANDS:
                    self._check_secrets(page)

    def _check_secrets(self, page):
        table, view = page.query_one("#tabletop"), page.scene.view
        drawn = "".join(line.text for line in table.render_lines(table.size.region))
        shows_cards = bool(SELECTED_CARD.search(drawn)) or isinstance(page.scene.display, Hand)
        if isinstance(page.table.stage, HandOver):
            assert not shows_cards, "a hand is open at a hand-over"
            assert not any(map(any, view.hands)), "the list of seats knows a card"
            assert all(view.is_out(seat) for seat, color in enumerate(view.colors) if color)
        turn = (page, view.turn) if shows_cards else None
        if turn and turn != self._open_turn:
            self.seen["opened hands"] += bool(SELECTED_CARD.search(drawn))
            assert asyncio.get_running_loop().time() - self.asked < 0.5, "a hand opened unasked"
        self._open_turn = turn


class Monkey:
    def __init__(self, seed, seen):
        self._seed, self.luck, self.seen = seed, Random(seed), seen
        self.crowd, self._size = Crowd(self.luck), self.luck.choice(HOME_SIZES)
        self._checked = None, ()

    def invent_seed(self):
        return str(self.luck.getrandbits(32))

    def _match(self, moves_left):
        """A saved game of random moves, that many moves short of an end."""
        luck, players = self.luck, read_players(self.luck.choice(TABLES).split())
        switches = {rule: luck.random() < 0.2 for rule in ("free_swap", "corner_push")}
        switches |= luck.choice(SECRETS)
        setup = Setup(players, Rules(luck.choice((5, 5, 7)), **switches), self.invent_seed())
        game, match = Game.new(len(players), setup.seed, setup.rules), started(setup)
        while game.winner is None:
            game = game.play(luck.choice(game.legal_moves()))
        steps = list(game.history)
        for step in steps[: max(len(steps) - moves_left, 0)]:
            play_for_anyone(match.evening, step.move)
        return match

    async def _start(self, finished, ending, under_way):
        """Seeds take turns, so that a short run begins on every kind of screen."""
        match self._seed % 8:
            case 1:
                return await self.crowd.host()
            case 2:
                return await self.crowd.join(LINK, "Anna")
            case other:
                lobby, replay = LocalClient(Evening(Setup(()))), Replay(finished.record)
                return {0: under_way, 3: ending, 5: replay, 6: lobby}.get(other)

    async def visit(self, steps):
        luck = self.luck
        speak(luck.choice(list(LANGUAGES)))
        matches = [self._match(moves_left) for moves_left in (0, 3, 12)]
        start = await self._start(*matches)
        settings = Settings(None, luck.choice(list(Look)), luck.choice(list(Animation)))
        self.app = app = WatchedApp(self.seen, start, AppState(settings))
        async with app.run_test(size=self._size):
            for _ in range(steps):
                if app.return_code is not None:
                    break
                if self._is_at(HandOver) and luck.random() < 0.4:
                    await asyncio.sleep(0.5)
                    self._press("space")
                else:
                    await self._act()
                self.seen["steps"] += 1
                await asyncio.sleep(luck.choice(PAUSES))
                self._check_record()
        await app.close_client()
        assert not any(isinstance(saved, FileProblem) for saved in saved_games())

    def _is_at(self, stage):
        page = self.app.screen
        return isinstance(page, GamePage) and isinstance(page.table.stage, stage)

    async def _act(self):
        luck, app = self.luck, self.app
        roll = luck.random()
        if roll < 0.005:
            self._resize(luck.choice([*SIZES, (luck.randint(1, 130), luck.randint(1, 45))]))
        elif app.size != self._size and roll < 0.3:
            self._resize(self._size)
        elif luck.random() < 0.2 and await self.crowd.stir(app._client):
            pass
        elif isinstance(app.screen, MenuPage | JoinPage) and luck.random() < 0.03:
            app.post_message(events.Paste(LINK))
        elif roll < 0.01:
            app.post_message(events.Paste("\x1b[/ 1\r" * 30))
        elif roll < 0.015:
            app.cover()
        elif roll < 0.15:
            self._click(luck.randrange(app.size.width), luck.randrange(app.size.height))
        elif roll < 0.155:
            self._press(luck.choice(["q", "question_mark"]))
        elif roll < 0.17:
            self._press(luck.choice(["escape", "m", "r", "d"]))
        elif roll < 0.7 and isinstance(app.screen, MenuPage):  # or Enter would only ever play
            self._press("down")
        elif roll < 0.45:
            self._press(luck.choice([*NAMED_KEYS.split(), *LETTERS, "backspace"]))
        else:
            in_game = isinstance(app.screen, GamePage)
            self._press(luck.choice(["enter", "space", "tab", "enter" if in_game else "down"]))

    def _resize(self, size):
        self.app.post_message(events.Resize(Size(*size), Size(*size)))

    def _press(self, key):
        if key == "space":
            self.app.asked = asyncio.get_running_loop().time()
        self.app.post_message(events.Key(key, " " if key == "space" else None))

    def _click(self, x, y):
        self.app.asked = asyncio.get_running_loop().time()
        for kind in events.MouseDown, events.MouseUp:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))

    def _check_record(self):
        """The file holds the game on the screen, and a secret game only ever grows."""
        client, (last_game, last_moves) = self.app._client, self._checked
        if not (client and client.game_number):
            return
        game, saving = (client, client.game_number), client.saving
        moves = tuple(str(step.move) for step in client.view(None).history)
        if game == last_game and moves != last_moves:
            self.seen["moves"] += max(len(moves) - len(last_moves), 0)
            self.seen["games ended"] += client.is_over
            allows_undo = client.evening and client.evening.allows_undo
            assert allows_undo or moves[: len(last_moves)] == last_moves
            assert not saving.problem
            assert not saving.path or open_game(saving.path).record.moves == moves
        self._checked = game, moves


def visit(seed, steps, seen):
    monkey = Monkey(seed, seen)
    with (
        TemporaryDirectory() as home,
        asyncio.Runner(loop_factory=_HastyLoop) as runner,
        patch.dict(os.environ, MANOGAME_HOME=home),
        patch("os.fsync"),
        patch("manogame.evening.setup.invent_seed", monkey.invent_seed),
        patch("textual._time.get_time", runner.get_loop().time),
        patch("manogame.tui.screens.game.monotonic", runner.get_loop().time),
        patch("manogame.tui.screens.end.monotonic", runner.get_loop().time),
        offline(monkey.crowd),
    ):
        try:
            runner.run(monkey.visit(steps))
        except Exception as error:
            error.add_note(f"The monkey's seed was {seed}.")
            raise


def romp(steps, first_seed=0, longest_visit=500):
    """Visit until that many steps are made. Returns how often each thing was seen."""
    seen, seeds = Counter(), count(first_seed)
    while seen["steps"] < steps:
        visit(next(seeds), min(longest_visit, steps - seen["steps"]), seen)
        seen["visits"] += 1
    return seen


def last_heirs(kind):
    heirs = [name for heir in kind.__subclasses__() for name in last_heirs(heir)]
    return heirs or [kind.__name__]


if __name__ == "__main__":
    seen = romp(*map(int, sys.argv[1:]))
    for name, times in seen.most_common():
        print(f"{times:9,} {name}")
    if missed := [name for kind in (Page, Stage) for name in last_heirs(kind) if not seen[name]]:
        sys.exit(f"Never reached: {', '.join(missed)}")
