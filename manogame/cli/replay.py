"""`manogame replay`: a game in the viewer, as a story or as JSON."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import click

from manogame.cli import options, streams
from manogame.cli.opening import FrontEnds, newest
from manogame.cli.status import Refusal, Status
from manogame.engine.rules import PLAYER_COUNTS
from manogame.match import shelf
from manogame.match.replay import Replay
from manogame.words import usage
from manogame.words.language import _


def commands(front_ends: FrontEnds) -> list[click.Command]:
    about = [
        _("Watch a saved game, or a seed's deal."),
        _(
            "With no file, it takes the newest finished game. "
            "With --seed, normal gnomes play that deal, in the same way every time."
        ),
    ]
    seats = _("How many gnomes play the seed's deal. Default: 2.")
    params = [
        options.file(),
        options.option("text", help=_("Print the game as a story.")),
        options.as_json(),
        options.option("reveal", help=_("Show the secrets of an unfinished game.")),
        options.seed(),
        options.choice("players", PLAYER_COUNTS, help=seats),
        *options.rules(),
        options.colors(),
    ]
    return [options.command("replay", partial(_replay, front_ends), about, *params)]


def _replay(
    front_ends: FrontEnds,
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
        replay = shelf.open_replay(file or newest(finished=True), reveal)
    elif file:
        raise Refusal(usage.file_or_seed(), Status.WRONG_ARGUMENTS)
    else:
        seats = players or min(PLAYER_COUNTS)
        replay = Replay.of_seed(seed, seats, options.read_rules(rules), colors)
    if streams.can_draw() and not (text or as_json):
        front_ends.draw(replay)
        return
    from manogame.plain.story import tell_story

    front_ends.note_settings()
    for line in map(json.dumps, replay.snapshots()) if as_json else tell_story(replay):
        print(line)
