"""`manogame simulate` and `manogame rules`. Both need Rich, so their work is imported late."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from manogame.cli import options
from manogame.cli.opening import FrontEnds
from manogame.words import usage
from manogame.words.language import _


def commands(front_ends: FrontEnds) -> list[click.Command]:
    about = [
        _("Play many computer games, and report on them."),
        _("The bots take turns in the seats. Ctrl+C reports the games so far."),
    ]
    params = [
        options.option("bots", _(usage.LEVELS), default="hard,normal"),
        options.count("games", default="100"),
        options.count("jobs"),
        options.option("save", _(usage.FOLDER), type=options.PATH, help=_(usage.SAVE_GAMES)),
        options.seed(),
        *options.rules(),
        options.as_json(),
    ]
    simulate, rules = partial(_simulate, front_ends), partial(_rules, front_ends)
    return [
        options.command("simulate", simulate, about, *params),
        options.command("rules", rules, [_("Print the rules.")], *options.rules()),
    ]


def _simulate(
    front_ends: FrontEnds,
    bots: str,
    games: int,
    jobs: int | None,
    save: Path | None,
    seed: str | None,
    as_json: bool,
    **rules: Any,
) -> None:
    from manogame.cli.simulate import read_series, simulate

    series = read_series(bots, games, seed, options.read_rules(rules))
    front_ends.note_settings()
    simulate(series, jobs, save, as_json)


def _rules(front_ends: FrontEnds, **rules: Any) -> None:
    from manogame.cli.rules import print_rules

    front_ends.note_settings()
    print_rules(options.read_rules(rules), front_ends.settings)
