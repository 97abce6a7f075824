"""`manogame host` and `manogame join`. The network's libraries are imported only when they run."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

import click

from manogame.cli import options, streams
from manogame.cli.opening import FrontEnds
from manogame.cli.status import Refusal, Status
from manogame.engine.problems import Problem
from manogame.engine.rules import PLAYER_COUNTS
from manogame.evening import summaries
from manogame.evening.setup import Setup
from manogame.net.keys import is_hosted
from manogame.net.problems import NetFault, NetProblem
from manogame.storage.players import Player, read_players
from manogame.words import usage
from manogame.words.language import _
from manogame.words.problems import explain, quoted
from manogame.words.program import command

if TYPE_CHECKING:
    from manogame.net.guest.guest import Guest
    from manogame.net.host.host import Host

_MISTYPED = NetFault.NOT_A_LINK, NetFault.NOT_AN_ADDRESS, NetFault.NOT_OUR_ADDRESS
_PORTS = range(1 << 16)
_GLANCE = 0.1  # seconds; on Windows, Ctrl+C cannot end a wait with no limit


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
        options.option(
            "bind", _("ADDRESS"), help=_("Listen only here. Default: the home network.")
        ),
        options.option("port", "N", callback=_read_port, help=_("The port. 0 takes any free one.")),
        options.save(),
        options.plain(),
    ]
    for_join = [
        click.Argument(["link"], required=False, metavar=_("LINK")),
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


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except NetProblem as problem:
        status = Status.WRONG_ARGUMENTS if problem.why in _MISTYPED else Status.FAILED
        raise Refusal(str(problem), status) from None


# The host


def _host(
    front_ends: FrontEnds,
    players: Sequence[str],
    seats: int | None,
    seed: str | None,
    bind: str | None,
    port: int | None,
    save: Path | None,
    plain: bool,
    **rules: Any,
) -> None:
    setup = Setup(_first_players(players), options.read_rules(rules), seed)
    if seats is None and not sys.stdin.isatty():
        raise click.UsageError(_("With no terminal nobody can start the game. Add --seats."))
    if seats and seats < len(players):
        too_few = _("{count} players do not fit into --seats {seats}.")
        raise click.UsageError(too_few.format(count=len(players), seats=seats))
    from manogame.net.host.host import Host

    with _explained():
        host = Host.open(setup, seats, save, bind, port, may_ask=sys.stdin.isatty())
    _run_host(front_ends, host, plain)


def resume(front_ends: FrontEnds, path: Path, plain: bool) -> None:
    """Open the link of a hosted game again."""
    from manogame.net.host.host import Host

    with _explained():
        host = Host.resume(path, may_ask=sys.stdin.isatty())
    _run_host(front_ends, host, plain)


def interrupted_ending() -> Path | None:
    """The newest game, if it is over but its host was killed. Its guests may not know the end."""
    newest = None if summaries.waiting() else next(summaries.newest_first(finished=True), None)
    return newest.path if isinstance(newest, summaries.Summary) and is_hosted(newest.path) else None


def _first_players(entries: Sequence[str]) -> tuple[Player, ...]:
    """Too few to play are enough here, so gnomes stand in for the guests during the check."""
    stand_ins = ["bot:normal"] * (min(PLAYER_COUNTS) - len(entries))
    return read_players([*entries, *stand_ins])[: len(entries)]


def _run_host(front_ends: FrontEnds, host: "Host", plain: bool) -> None:
    with closing(host):
        if streams.can_draw() and not plain:
            front_ends.draw(host)
            return
        from manogame.plain.lobby import answer_requests, gather

        front_ends.play_plain(partial(gather, host), interlude=partial(answer_requests, host))
        if not sys.stdin.isatty():  # nobody has kept the table open after the game
            host.deliver_end()


# A guest


def _join(
    front_ends: FrontEnds, link: str | None, name: str | None, watch: bool, plain: bool
) -> None:
    if link is None:
        raise click.UsageError(_("Give the link that the host's screen shows."))
    if watch and name is not None:
        raise click.UsageError(usage.not_both("--name", "--watch"))
    from manogame.net.guest.guest import last_name

    with _explained():
        if name is None and not watch:
            name = last_name(link)
        guest = _admitted(link, name) if watch or name is not None else _admitted_by_asking(link)
        with closing(guest):
            if streams.can_draw() and not plain:
                front_ends.draw(guest)
            else:
                from manogame.plain.lobby import await_start

                front_ends.play_plain(partial(await_start, guest))
        if guest.place and not guest.place.is_over:
            _say_way_back(guest)


def _admitted(link: str, name: str | None) -> "Guest":
    """Raises a `Problem`, before any screen has opened."""
    from manogame.net.guest.guest import Guest

    guest = Guest(link, name)
    with ExitStack() as unless_admitted:
        unless_admitted.callback(guest.close)
        _await_admission(guest)
        unless_admitted.pop_all()
    return guest


def _admitted_by_asking(link: str) -> "Guest":
    """Ask for a name until one will do."""
    while True:
        try:
            return _admitted(link, _ask_name())
        except Problem as problem:
            is_taken = problem.facts.get("cause") == NetFault.NAME_TAKEN.name.lower()
            if isinstance(problem, NetProblem) and not is_taken:
                raise
            print(explain(problem))


def _ask_name() -> str:
    if sys.stdin.isatty():
        print(_("What is your name?"), end=" ", flush=True)
        if line := sys.stdin.buffer.readline():
            return line.decode(sys.stdin.encoding, "replace").strip()
    raise click.UsageError(_("Add --name and your name, or --watch."))


def _await_admission(guest: "Guest") -> None:
    changed, notice = Event(), ""
    guest.listen(changed.set)
    while guest.state is None:
        if guest.problem:
            raise guest.problem
        if guest.is_waiting and guest.notice != notice:
            print(notice := guest.notice, flush=True)
        changed.wait(_GLANCE)
        changed.clear()


def _say_way_back(guest: "Guest") -> None:
    if guest.problem:
        raise guest.problem
    if guest.name and guest.place and guest.place.seats:
        again = command("join", str(guest.link), f"--name={guest.name}")
        print(_("Your seat is kept. To come back: {command}").format(command=again))
