"""`manogame play` and `manogame resume`."""

import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from manogame.cli import options
from manogame.cli.opening import FrontEnds, network_refusals, newest
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.evening.setup import Setup
from manogame.net import opening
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
        front_ends.open(Place.at_keyboard(Evening.start(setup, save)), plain)
        return
    _check_unseated(setup, save)
    front_ends.open(setup, plain, save)


@network_refusals()
def _resume(front_ends: FrontEnds, file: Path | None, plain: bool) -> None:
    path = file or newest(finished=False)
    with closing(opening.resume(path, has_terminal=sys.stdin.isatty())) as place:
        front_ends.open(place, plain)


def _check_unseated(setup: Setup, save: Path | None) -> None:
    """Raise a `Problem` now for a seed, colors or a file that no players could use."""
    seats = min(max(len(setup.colors or ""), min(PLAYER_COUNTS)), max(PLAYER_COUNTS))
    replace(setup, players=tuple(Player(default_name(seat)) for seat in range(seats))).record()
    if save:
        SaveFile(save).check_new()
