"""`manogame host` and `manogame join`. The network's libraries are imported only when they run."""

import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from manogame.cli import options
from manogame.cli.opening import FrontEnds, network_refusals
from manogame.engine.deal import deal_colors
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening.setup import Setup
from manogame.net import opening
from manogame.net.links import Link, last_name
from manogame.plain.console import Console, Leaving
from manogame.plain.seating import admitted, ask_name
from manogame.storage.players import Player, read_name, read_players
from manogame.words.language import _
from manogame.words.problems import quoted

_PORTS = range(1 << 16)


def commands(front_ends: FrontEnds) -> list[click.Command]:
    about_host = [
        _("Play with friends on their own phones or terminals."),
        _(
            "A player is a gnome, such as bot:normal, or the name of someone at this keyboard. "
            "Guests take the next seats."
        ),
    ]
    for_host = [
        options.players(),
        options.choice("seats", PLAYER_COUNTS, help=_("Start once this many seats are taken.")),
        options.seed(),
        *options.rules(),
        options.colors(),
        options.option(
            "bind", _("ADDRESS"), help=_("Listen only here. Default: the home network.")
        ),
        options.option("port", "N", callback=_read_port, help=_("The port. 0 takes any free one.")),
        options.save(),
        options.plain(),
    ]
    for_join = [
        click.Argument(["words"], nargs=-1, metavar=_("LINK")),
        options.option("name", _("NAME"), help=_("Your name at the table.")),
        options.option("watch", help=_("Watch, and take no seat.")),
        options.plain(),
    ]
    about_join = [_("Join a game that a friend is hosting, or come back to it.")]
    return [
        options.command("host", partial(_host, front_ends), about_host, *for_host),
        options.command("join", partial(_join, front_ends), about_join, *for_join),
    ]


def _read_port(context: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    if not typed.isdecimal() or len(typed) > 5 or int(typed) not in _PORTS:
        wrong = _('A port is a number from 0 to 65535, not "{text}".')
        raise click.BadParameter(wrong.format(text=quoted(typed)))
    return int(typed)


# The host


@network_refusals()
def _host(
    front_ends: FrontEnds,
    players: Sequence[str],
    seats: int | None,
    seed: str | None,
    colors: str | None,
    bind: str | None,
    port: int | None,
    save: Path | None,
    plain: bool,
    **rules: Any,
) -> None:
    setup = Setup(_first_players(players), options.read_rules(rules), seed, colors)
    if seats is None and not sys.stdin.isatty():
        raise click.UsageError(_("With no terminal nobody can start the game. Add --seats."))
    if seats and seats < len(players):
        too_few = _("{count} players do not fit into --seats {seats}.")
        raise click.UsageError(too_few.format(count=len(players), seats=seats))
    if colors is not None:
        if seats is None:
            raise click.UsageError(_("Add --seats, so that each color has a seat."))
        deal_colors(seats, "", colors)
    choices = {"seats": seats, "save": save, "bind": bind, "port": port}
    with closing(opening.host(setup, has_terminal=sys.stdin.isatty(), **choices)) as place:
        front_ends.open(place, plain)


def _first_players(entries: Sequence[str]) -> tuple[Player, ...]:
    """Too few to play are enough here, so gnomes stand in for the guests during the check."""
    stand_ins = ["bot:normal"] * (min(PLAYER_COUNTS) - len(entries))
    return read_players([*entries, *stand_ins])[: len(entries)]


# A guest


@network_refusals()
def _join(
    front_ends: FrontEnds, words: Sequence[str], name: str | None, watch: bool, plain: bool
) -> None:
    link = " ".join(words)
    if not words:
        raise click.UsageError(_("Give the link that the host's screen shows."))
    options.allow_one({"--name": name is not None, "--watch": watch})
    link = str(Link.read(link))
    name, console = None if name is None else read_name(name), Console()
    try:
        if name is None and not watch:
            name = last_name(link) or ask_name(console)
        place = admitted(link, name, console)
    except Leaving:
        raise click.UsageError(_("Add --name and your name, or --watch.")) from None
    with closing(place):
        front_ends.open(place, plain)
    if place.state.problem and place.is_playing:
        raise place.state.problem
