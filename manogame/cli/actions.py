"""What each command does. Each imports what it alone needs, so that all of them start fast."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from manogame.cli.status import Refusal, Status
from manogame.cli.streams import can_draw, complain
from manogame.engine.rules import PLAYER_COUNTS, Rules
from manogame.match import shelf
from manogame.match.local import LocalPlace
from manogame.match.place import Place
from manogame.match.replay import Replay
from manogame.match.running import Match
from manogame.match.setup import Setup
from manogame.storage.players import Player, read_players
from manogame.storage.problems import FileProblem
from manogame.storage.saves import SaveFile
from manogame.storage.settings import Settings
from manogame.words import usage
from manogame.words.leaving import farewell, no_game_farewell, nothing_saved
from manogame.words.pieces import default_name
from manogame.words.problems import explain


@dataclass(frozen=True, slots=True)
class Actions:
    """A method for each command. `rules` are the flags that `Rules` takes."""

    settings: Settings
    settings_problem: FileProblem | None = None

    def menu(self) -> None:
        if can_draw():
            self._draw(None)
        else:
            self._play_plain(Setup(()))

    def play(
        self,
        players: Sequence[str],
        seed: str | None,
        colors: str | None,
        save: Path | None,
        plain: bool,
        **rules: Any,
    ) -> None:
        setup = Setup(read_players(players) if players else (), _rules(rules), seed, colors)
        if players:
            self._open(LocalPlace(Match.start(setup, save)), plain)
            return
        _check_unseated(setup)
        if save:
            SaveFile(save).check_new()
        self._open(setup, plain, save)

    def resume(self, file: Path | None, plain: bool) -> None:
        self._open(LocalPlace(Match.resume(file or _newest(finished=False))), plain)

    def replay(
        self,
        file: Path | None,
        text: bool,
        as_json: bool,
        reveal: bool,
        seed: str | None,
        players: int | None,
        colors: str | None,
        **rules: Any,
    ) -> None:
        if text and as_json:
            raise Refusal(usage.not_both("--text", "--json"), Status.WRONG_ARGUMENTS)
        if seed is None:
            if players or colors is not None or any(rules.values()):
                raise Refusal(usage.only_with_seed(), Status.WRONG_ARGUMENTS)
            replay = shelf.open_replay(file or _newest(finished=True), reveal)
        elif file:
            raise Refusal(usage.file_or_seed(), Status.WRONG_ARGUMENTS)
        else:
            replay = Replay.of_seed(seed, players or min(PLAYER_COUNTS), _rules(rules), colors)
        if can_draw() and not (text or as_json):
            self._draw(replay)
            return
        from manogame.plain.story import tell_story

        self._note_settings()
        for line in map(json.dumps, replay.snapshots()) if as_json else tell_story(replay):
            print(line)

    def simulate(
        self,
        bots: str,
        games: int,
        jobs: int | None,
        save: Path | None,
        seed: str | None,
        as_json: bool,
        **rules: Any,
    ) -> None:
        from manogame.cli.simulate import read_series, simulate

        series = read_series(bots, games, seed, _rules(rules))
        self._note_settings()
        simulate(series, jobs, save, as_json)

    def rules(self, **rules: Any) -> None:
        from manogame.cli.rules import print_rules

        self._note_settings()
        print_rules(_rules(rules), self.settings)

    def _open(self, opening: Place | Setup, plain: bool, save: Path | None = None) -> None:
        if can_draw() and not plain:
            self._draw(opening, save)
        else:
            self._play_plain(opening, save)

    def _draw(self, opening: Place | Replay | Setup | None, save: Path | None = None) -> None:
        from manogame.tui.launch import run_app

        place = run_app(opening, self.settings, self.settings_problem, save)
        print(farewell(place) if place else no_game_farewell())

    def _play_plain(self, opening: Place | Setup, save: Path | None = None) -> None:
        from manogame.plain.console import WrongLine
        from manogame.plain.launch import run_plain

        self._note_settings()
        try:
            run_plain(opening, self.settings, save)
        except WrongLine as wrong:
            raise Refusal(str(wrong)) from None

    def _note_settings(self) -> None:
        if self.settings_problem:
            complain(usage.default_settings(explain(self.settings_problem)))


def _rules(flags: dict[str, Any]) -> Rules:
    return Rules(**{rule: value for rule, value in flags.items() if value})


def _check_unseated(setup: Setup) -> None:
    """Raise a `Problem` now for a seed or colors that no table of players could use."""
    seats = min(max(len(setup.colors or ""), min(PLAYER_COUNTS)), max(PLAYER_COUNTS))
    replace(setup, players=tuple(Player(default_name(seat)) for seat in range(seats))).record()


def _newest(finished: bool) -> Path:
    """The newest game in the folder of saves that is `finished`, or is not."""
    for saved in shelf.summaries(finished):
        if isinstance(saved, shelf.Summary):
            return saved.path
        complain(usage.skipped(explain(saved)))
    raise Refusal(nothing_saved(finished))
