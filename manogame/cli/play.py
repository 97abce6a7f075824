"""`manogame play` and `manogame resume`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from manogame.cli import hosting, options
from manogame.cli.opening import FrontEnds, newest
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.local import LocalPlace
from manogame.evening.match import Match
from manogame.evening.setup import Setup
from manogame.net.keys import is_hosted
from manogame.storage.players import Player, read_players
from manogame.storage.saves import SaveFile
from manogame.words.language import _
from manogame.words.pieces import default_name


def commands(front_ends: FrontEnds) -> list[click.Command]:
    about_play = [
        _("Start a game."),
        _(
            "A player is a name, or a gnome: bot:easy, bot:normal or bot:hard. "
            "The youngest comes first. With no players, the game asks for them."
        ),
    ]
    about_resume = [
        _("Carry on with a saved game."),
        _("With no file, it takes the newest unfinished game."),
    ]
    deal = [options.players(), options.seed(), *options.rules(), options.colors()]
    play, resume = partial(_play, front_ends), partial(_resume, front_ends)
    return [
        options.command("play", play, about_play, *deal, options.save(), options.plain()),
        options.command("resume", resume, about_resume, options.file(), options.plain()),
    ]


def _play(
    front_ends: FrontEnds,
    players: Sequence[str],
    seed: str | None,
    colors: str | None,
    save: Path | None,
    plain: bool,
    **rules: Any,
) -> None:
    setup = Setup(read_players(players) if players else (), options.read_rules(rules), seed, colors)
    if players:
        front_ends.open(LocalPlace(Match.start(setup, save)), plain)
        return
    check_unseated(setup, save)
    front_ends.open(setup, plain, save)


def _resume(front_ends: FrontEnds, file: Path | None, plain: bool) -> None:
    path = file or hosting.interrupted_ending() or newest(finished=False)
    if is_hosted(path):
        hosting.resume(front_ends, path, plain)
    else:
        front_ends.open(LocalPlace(Match.resume(path)), plain)


def check_unseated(setup: Setup, save: Path | None) -> None:
    """Raise a `Problem` now for a seed, colors or a file that no players could use."""
    seats = min(max(len(setup.colors or ""), min(PLAYER_COUNTS)), max(PLAYER_COUNTS))
    replace(setup, players=tuple(Player(default_name(seat)) for seat in range(seats))).record()
    if save:
        SaveFile(save).check_new()
