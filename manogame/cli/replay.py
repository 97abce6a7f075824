"""`manogame replay`: a game in the viewer, as a story or as JSON."""

import json
from functools import partial
from os.path import lexists
from pathlib import Path
from typing import Any

import click

from manogame.cli import options, streams
from manogame.cli.opening import FrontEnds, newest
from manogame.cli.status import Refusal, Status
from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.review.replay import Replay
from manogame.review.review import Review
from manogame.storage.code import looks_like_code
from manogame.words.language import _
from manogame.words.problems import explain


def commands(front_ends: FrontEnds) -> list[click.Command]:
    about = [
        _("Watch a saved game, a friend's code, or a seed's deal."),
        _(
            "With no file, it takes the newest finished game. "
            "With --seed, normal gnomes play that deal, in the same way every time."
        ),
    ]
    seats = _("How many gnomes play the seed's deal. Default: 2.")
    file_or_code = _("FILE|CODE")
    params = [
        click.Argument(["game"], nargs=-1, metavar=f"[{file_or_code}]"),
        options.option("text", help=_("Print the game as a story.")),
        options.as_json(),
        options.option("code", help=_("Print the game as one line, to send to a friend.")),
        options.option("review", help=_("Add the chances to win, and better moves.")),
        options.option("reveal", help=_("Show the secrets of an unfinished game.")),
        options.seed(),
        options.choice("players", PLAYER_COUNTS, help=seats),
        *options.rules(),
        options.colors(),
    ]
    return [options.command("replay", partial(_replay, front_ends), about, *params)]


def _replay(
    front_ends: FrontEnds,
    game: tuple[str, ...],
    text: bool,
    as_json: bool,
    code: bool,
    review: bool,
    reveal: bool,
    seed: str | None,
    players: int | None,
    colors: str | None,
    **rules: Any,
) -> None:
    options.allow_one({"--text": text, "--json": as_json, "--code": code})
    options.allow_one({"--code": code, "--review": review})
    if seed is None:
        if players or colors is not None or any(rules.values()):
            why = _(
                "A saved game has its own players and rules. "
                "Leave those options out, or add --seed."
            )
            raise Refusal(why, Status.WRONG_ARGUMENTS)
        replay = _open(game, reveal)
    elif game:
        raise Refusal(_("Give a file or --seed, not both."), Status.WRONG_ARGUMENTS)
    else:
        seats = players or min(PLAYER_COUNTS)
        replay = Replay.of_seed(seed, seats, options.read_rules(rules), colors)
    if (code or review) and not replay.is_open:
        why = _("This game is not finished, and {flag} would give its secrets away. Add --reveal.")
        raise Refusal(why.format(flag="--code" if code else "--review"))
    if code:
        print(replay.code)
    elif streams.can_draw() and not (text or as_json):
        replay.starts_unspoiled &= not review
        front_ends.draw(replay)
    else:
        front_ends.note_settings()
        _print(replay, as_json, review)


def _open(arguments: tuple[str, ...], reveal: bool) -> Replay:
    """The newest game, a file, or a code, which the shell may have split."""
    if not arguments:
        return Replay.of_file(newest(finished=True), reveal)
    typed = " ".join(arguments)
    is_file = len(arguments) == 1 and (lexists(typed) or typed.lower().endswith(".json"))
    if looks_like_code(typed) and not is_file:
        try:
            return Replay.of_code(typed, reveal)
        except Problem as problem:
            raise Refusal(explain(problem)) from problem
    if len(arguments) > 1 or not typed:
        raise click.UsageError(_('Give one file, or a code that begins with "mano1".'))
    return Replay.of_file(Path(typed), reveal)


def _print(replay: Replay, as_json: bool, with_review: bool) -> None:
    from manogame.plain.story import tell_story

    review = Review.whole(replay) if with_review else None
    lines = map(json.dumps, (review or replay).snapshots())
    for line in lines if as_json else tell_story(replay, review):
        print(line)
