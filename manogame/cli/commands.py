"""The commands and their options. A command's docstring is its help.

What only one command needs is imported inside it, so that the others start faster.
"""

import json
import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from os.path import lexists
from pathlib import Path
from typing import Any

import click
from click import argument, option

from manogame.cli import launch
from manogame.cli.parsing import Program
from manogame.engine.board import SIZES
from manogame.engine.deal import deal_colors
from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS, SWITCHES, Rules
from manogame.evening.client import LocalClient
from manogame.evening.evening import Evening
from manogame.evening.saved_games import Summary, summaries
from manogame.evening.setup import Setup
from manogame.review.replay import Replay
from manogame.storage.code import looks_like_code
from manogame.storage.disk import FileAction
from manogame.storage.players import read_name, read_players
from manogame.words.language import N_, _
from manogame.words.leaving import nothing_saved
from manogame.words.problems import explain, quoted
from manogame.words.rulebook import SWITCH_RULES, switch_flag

_PATH = click.Path(readable=False, path_type=Path)  # storage says better what is wrong with one
_SEATS = click.Choice(PLAYER_COUNTS)


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    """An option's type. The errors of click's `IntRange` cannot be wholly translated."""

    def read(typed: str) -> int:
        if typed.isdecimal() and least <= int(typed) <= most:
            return int(typed)
        wrong = _('Use a whole number from {least} to {most}, not "{text}".')
        raise click.BadParameter(wrong.format(least=least, most=most, text=quoted(typed)))

    return read


_flag = partial(option, is_flag=True)
_count = partial(option, type=_whole_number(1, 10**9), metavar="N")
_players = argument("players", nargs=-1, metavar="[" + N_("PLAYER") + "]...")
_seed = option(
    "--seed", metavar=N_("SEED"), help=N_("Words or a number. The same seed gives the same deal.")
)
_colors = option(
    "--colors", metavar="RYGB", help=N_("A color for each seat, such as RB. Turns on --face-up.")
)
_save = option("--save", type=_PATH, metavar=N_("FILE"), help=N_("Save the game in this new file."))
_plain = _flag("--plain", help=N_("Play in lines of text, as for a screen reader."))
_json = _flag("--json", "as_json", help=N_("Print JSON, for programs."))


def _rules(command: Callable[..., None]) -> Callable[..., None]:
    """Add the rule flags to a command, which gets them together as `rules`."""

    @wraps(command)
    def with_rules(size: int, **values: Any) -> None:
        switches = {switch: values.pop(switch) for switch in SWITCHES}
        command(rules=Rules(size, **switches), **values)

    for switch in reversed(SWITCHES):
        _flag(switch_flag(switch), help=SWITCH_RULES[switch])(with_rules)
    about = N_("The board's size. Default: 5.")
    return option("--size", type=click.Choice(SIZES), default=5, help=about)(with_rules)


def _allow_one(flags: dict[str, bool]) -> None:
    given = [flag for flag, is_given in flags.items() if is_given]
    if len(given) > 1:
        wrong = _("Use {first} or {second}, not both.")
        raise click.UsageError(wrong.format(first=given[0], second=given[1]))


@click.group(
    cls=Program,
    invoke_without_command=True,
    subcommand_metavar="[" + N_("COMMAND") + "]",
    epilog="manogame play Anna Bea",
)
@click.version_option(
    package_name="manogame", message="manogame %(version)s", help=N_("Show the version.")
)
def program() -> None:
    """The gnomes' board game of secret colors and foam balls, for 2 to 4 players.
    With no command, it opens the menu.
    """
    if launch.can_draw():
        launch.open_app()
    else:
        launch.play(LocalClient(Evening(Setup(()))), plain=True)


@program.command(epilog="manogame play Anna bot:normal")
@_players
@_seed
@_rules
@_colors
@_save
@_plain
def play(
    players: Sequence[str],
    seed: str | None,
    rules: Rules,
    colors: str | None,
    save: Path | None,
    plain: bool,
) -> None:
    """Start a game.

    A player is a name, or a gnome: bot:easy, bot:normal or bot:hard.
    The youngest comes first. With no players, the game asks for them.
    """
    setup = Setup(read_players(players) if players else (), rules, seed, colors)
    if players and colors is not None:
        deal_colors(len(players), "", colors)
    evening = Evening(setup, save)
    if players:
        evening.deal()
    launch.play(LocalClient(evening), plain)


@program.command(epilog="manogame resume game.json")
@argument("file", required=False, type=_PATH, metavar="[FILE]")
@_plain
def resume(file: Path | None, plain: bool) -> None:
    """Carry on with a saved game.

    With no file, it takes the newest unfinished game or paused evening.
    """
    from manogame.net import opening

    launch.play(opening.resume(file or _newest_game(finished=False), sys.stdin.isatty()), plain)


def _newest_game(finished: bool) -> Path:
    """The newest saved game to watch, if `finished`, or else the newest to carry on."""
    for saved in summaries(finished):
        if isinstance(saved, Summary):
            return saved.path
        if saved.why is FileAction.LISTING:
            raise saved
        launch.print_error(_("A file was skipped. {cause}").format(cause=explain(saved)))
    raise click.ClickException(nothing_saved(finished))


@program.command(epilog="manogame host bot:normal --seats 3")
@_players
@option("--seats", type=_SEATS, help=N_("Start once this many seats are taken."))
@_seed
@_rules
@_colors
@option("--bind", metavar=N_("ADDRESS"), help=N_("Listen only here. Default: the home network."))
@_count("--port", type=_whole_number(0, 65535), help=N_("The port. 0 takes any free one."))
@_save
@_plain
def host(
    players: Sequence[str],
    seats: int | None,
    seed: str | None,
    rules: Rules,
    colors: str | None,
    bind: str | None,
    port: int | None,
    save: Path | None,
    plain: bool,
) -> None:
    """Play with friends on their own phones or terminals.

    A player is a gnome, such as bot:normal, or the name of someone at this keyboard.
    Guests take the next seats.
    """
    from manogame.net import opening

    padding = ["bot:normal"] * (min(PLAYER_COUNTS) - len(players))  # guests fill these
    setup = Setup(read_players([*players, *padding])[: len(players)], rules, seed, colors)
    if seats is None and not sys.stdin.isatty():
        raise click.UsageError(_("With no terminal nobody can start the game. Add --seats."))
    if seats and seats < len(players):
        too_few = _("{count} players do not fit into --seats {seats}.")
        raise click.UsageError(too_few.format(count=len(players), seats=seats))
    if colors is not None:
        if seats is None:
            raise click.UsageError(_("Add --seats, so that each color has a seat."))
        deal_colors(seats, "", colors)
    evening = Evening(setup, save)
    evening.seats_wanted = seats
    launch.play(opening.host(evening, bind, port, sys.stdin.isatty()), plain)


@program.command(epilog="manogame join LINK --name Anna")
@argument("words", nargs=-1, metavar=N_("LINK"))
@option("--name", metavar=N_("NAME"), help=N_("Your name at the table."))
@_flag("--watch", help=N_("Watch, and take no seat."))
@_plain
def join(words: Sequence[str], name: str | None, watch: bool, plain: bool) -> None:
    """Join a game that a friend is hosting, or come back to it."""
    from manogame.net.links import Link
    from manogame.plain.launch import join_table

    if not words:
        raise click.UsageError(_("Give the link that the host's screen shows."))
    _allow_one({"--name": name is not None, "--watch": watch})
    link = str(Link.read(" ".join(words)))
    name = None if name is None else read_name(name)
    launch.play(join_table(link, name, watch), plain)


@program.command(epilog="manogame replay --seed 42")
@argument("game", nargs=-1, metavar="[FILE|" + N_("CODE") + "]")
@_flag("--text", help=N_("Print the game as a story."))
@_json
@_flag("--code", help=N_("Print the game as one line, to send to a friend."))
@_flag("--review", help=N_("Add the chances to win, and better moves."))
@_flag("--reveal", help=N_("Show the secrets of an unfinished game."))
@_seed
@option("--players", type=_SEATS, help=N_("How many gnomes play the seed's deal. Default: 2."))
@_rules
@_colors
def replay(
    game: Sequence[str],
    text: bool,
    as_json: bool,
    code: bool,
    review: bool,
    reveal: bool,
    seed: str | None,
    players: int | None,
    rules: Rules,
    colors: str | None,
) -> None:
    """Watch a saved game, a friend's code, or a seed's deal.

    With no file, it takes the newest finished game.
    With --seed, normal gnomes play that deal, in the same way every time.
    """
    _allow_one({"--text": text, "--json": as_json, "--code": code})
    _allow_one({"--code": code, "--review": review})
    if seed is not None and game:
        raise click.UsageError(_("Give a file or --seed, not both."))
    if seed is not None:
        shown = Replay.of_seed(seed, players or min(PLAYER_COUNTS), rules, colors)
    elif players or colors is not None or rules != Rules():
        raise click.UsageError(
            _("A saved game has its own players and rules. Leave those options out, or add --seed.")
        )
    else:
        shown = _open_replay(game, reveal)
    if (code or review) and not shown.shows_secrets:
        why = _("This game is not finished, and {flag} would give its secrets away. Add --reveal.")
        raise click.ClickException(why.format(flag="--code" if code else "--review"))
    if code:
        print(shown.code)
    elif launch.can_draw() and not (text or as_json):
        shown.starts_unspoiled &= not review
        launch.open_app(shown)
    else:
        _print_replay(shown, as_json, review)


def _open_replay(arguments: Sequence[str], reveal: bool) -> Replay:
    """The newest game, a file, or a code, which the shell may have split."""
    if not arguments:
        return Replay.of_file(_newest_game(finished=True), reveal)
    typed = " ".join(arguments)
    is_file = len(arguments) == 1 and (lexists(typed) or typed.lower().endswith(".json"))
    if looks_like_code(typed) and not is_file:
        try:
            return Replay.of_code(typed, reveal)
        except Problem as problem:
            raise click.ClickException(explain(problem)) from None
    if len(arguments) > 1 or not typed:
        raise click.UsageError(_('Give one file, or a code that begins with "mano1".'))
    return Replay.of_file(Path(typed), reveal)


def _print_replay(replay: Replay, as_json: bool, with_review: bool) -> None:
    from manogame.plain.story import tell_story
    from manogame.review.review import Review

    launch.settings_for_text()
    review = Review.whole(replay) if with_review else None
    lines = map(json.dumps, (review or replay).snapshots())
    for line in lines if as_json else tell_story(replay, review):
        print(line)


@program.command(epilog="manogame simulate --bots hard,normal --games 200")
@option(
    "--bots",
    default="hard,normal",
    metavar=N_("BOTS"),
    help=N_("2 to 4 of easy, normal, hard and your own FILE.py:Class. Default: hard,normal."),
)
@_count("--games", default="100", help=N_("How many games to play. Default: 100."))
@_count("--jobs", help=N_("How many processes to use. Default: one for each core."))
@option("--save", type=_PATH, metavar=N_("FOLDER"), help=N_("Save each game's record here."))
@_seed
@_rules
@_json
def simulate(**values: Any) -> None:
    """Play many computer games, and report on them.

    The bots take turns in the seats. Ctrl+C reports the games so far.
    """
    from manogame.cli.simulate import simulate

    launch.settings_for_text()
    simulate(**values)


@program.command(epilog="manogame rules --face-up")
@_rules
def rules(rules: Rules) -> None:
    """Print the rules."""
    from manogame.cli.rules import print_rules

    print_rules(rules, launch.settings_for_text())
